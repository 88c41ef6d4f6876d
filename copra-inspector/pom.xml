<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.copra</groupId>
    <artifactId>copra-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>copra-inspector</artifactId>
  <description>The inspector that development builds draw over a game.</description>

  <properties>
    <!-- All of it is internal, and Javadoc refuses to describe nothing. -->
    <javadoc.excluded>none</javadoc.excluded>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-gl</artifactId>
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
