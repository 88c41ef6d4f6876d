<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.copra</groupId>
    <artifactId>copra-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>copra-sample-taskboard</artifactId>
  <description>Taskboard, an app made of forms and lists.</description>

  <properties>
    <copra.mainClass>dev.copra.samples.taskboard.DesktopLauncher</copra.mainClass>
    <copra.application>dev.copra.samples.taskboard.Taskboard</copra.application>
    <copra.name>Taskboard</copra.name>
    <copra.id>dev.copra.taskboard</copra.id>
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
