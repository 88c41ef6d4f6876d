<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.copra</groupId>
    <artifactId>copra-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>copra-web-check-game</artifactId>
  <description>A game that tells the browser tests what it hears, and does as they say.</description>

  <properties>
    <copra.application>dev.copra.checks.web.game.ChosenGame</copra.application>
    <!-- Markup, quotes and a template's own blanks, which must all stay text. -->
    <copra.name>&lt;/title&gt;&lt;/script&gt;&lt;b id="bold"&gt;Tom &amp;amp; 'Jerry' \ $1 {{index}} 猫</copra.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-ui</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-web</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-sample-flyer</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-sample-counting</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-contract</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-sample-taskboard</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
