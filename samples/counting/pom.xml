<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.copra</groupId>
    <artifactId>copra-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>copra-sample-counting</artifactId>
  <description>Counting Picnic, a counting and matching game for small children.</description>

  <properties>
    <copra.mainClass>dev.copra.samples.counting.DesktopLauncher</copra.mainClass>
    <copra.application>dev.copra.samples.counting.Counting</copra.application>
    <copra.name>Counting Picnic</copra.name>
    <copra.id>dev.copra.counting</copra.id>
    <copra.icon>src/main/icon.png</copra.icon>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-desktop</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-ui</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
