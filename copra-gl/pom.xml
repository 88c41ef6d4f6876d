<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.copra</groupId>
    <artifactId>copra-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>copra-gl</artifactId>
  <description>The renderer, on what OpenGL 3.3, OpenGL ES 3.0 and WebGL 2 share.</description>

  <properties>
    <!-- All of it is internal, and Javadoc refuses to describe nothing. -->
    <javadoc.excluded>none</javadoc.excluded>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
