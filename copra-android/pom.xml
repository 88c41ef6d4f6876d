<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.copra</groupId>
    <artifactId>copra-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>copra-android</artifactId>
  <description>Runs a game on Android 8 (API 26) and later.</description>

  <dependencies>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-gl</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <!-- API 35, the newest that JDK 17 can read. It also holds hidden APIs, which the portability check rejects. -->
      <groupId>org.robolectric</groupId>
      <artifactId>android-all</artifactId>
      <version>15-robolectric-13954326</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
