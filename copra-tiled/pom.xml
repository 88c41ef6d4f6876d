<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.copra</groupId>
    <artifactId>copra-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>copra-tiled</artifactId>
  <description>Maps made in the Tiled editor.</description>

  <dependencies>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
