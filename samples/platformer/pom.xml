<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.copra</groupId>
    <artifactId>copra-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>copra-sample-platformer</artifactId>
  <description>Coconut Trail, a platform game made from Tiled maps.</description>

  <properties>
    <copra.mainClass>dev.copra.samples.platformer.DesktopLauncher</copra.mainClass>
    <copra.application>dev.copra.samples.platformer.Platformer</copra.application>
    <copra.name>Coconut Trail</copra.name>
    <copra.id>dev.copra.platformer</copra.id>
    <copra.icon>src/main/icon.png</copra.icon>
    <copra.orientation>landscape</copra.orientation>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-desktop</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-physics</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-tiled</artifactId>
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
