<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.copra</groupId>
    <artifactId>copra-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>copra-sample-shooter</artifactId>
  <description>Coral Ace, a vertical plane shooter.</description>

  <properties>
    <copra.mainClass>dev.copra.samples.shooter.DesktopLauncher</copra.mainClass>
    <copra.application>dev.copra.samples.shooter.Shooter</copra.application>
    <copra.name>Coral Ace</copra.name>
    <copra.id>dev.copra.shooter</copra.id>
    <copra.icon>src/main/icon.png</copra.icon>
    <copra.orientation>portrait</copra.orientation>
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
