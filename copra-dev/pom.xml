<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.copra</groupId>
    <artifactId>copra-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>copra-dev</artifactId>
  <description>What makes a desktop game a development build: live reload, the inspector and replays of crashes.</description>

  <properties>
    <!-- All of it is internal, and Javadoc refuses to describe nothing. -->
    <javadoc.excluded>none</javadoc.excluded>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-desktop</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-inspector</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-tiled</artifactId>
      <version>${project.version}</version>
      <!-- For games that have it themselves. -->
      <optional>true</optional>
    </dependency>
  </dependencies>
</project>
