<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.copra</groupId>
    <artifactId>copra-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>copra-packaging-checks</artifactId>
  <description>Packages a small game for the desktop, and plays it in each form.</description>

  <dependencies>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-desktop</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-dev</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-cli</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-window-checks</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
