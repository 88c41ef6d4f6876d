<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.copra</groupId>
    <artifactId>copra-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>copra-sample-starter</artifactId>
  <description>Fruit Drop, the game that copra new starts a project with.</description>

  <properties>
    <copra.mainClass>dev.copra.samples.starter.DesktopLauncher</copra.mainClass>
    <copra.application>dev.copra.samples.starter.Game</copra.application>
    <copra.name>Fruit Drop</copra.name>
    <copra.id>dev.copra.starter</copra.id>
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
      <artifactId>copra-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
