<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <!-- No parent, so that a game which imports this gets nothing of the engine's own build. -->
  <groupId>dev.copra</groupId>
  <artifactId>copra-bom</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>

  <name>Copra BOM</name>
  <description>Gives all of Copra's modules one version.</description>

  <licenses>
    <license>
      <name>MIT</name>
    </license>
  </licenses>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.copra</groupId>
        <artifactId>copra-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.copra</groupId>
        <artifactId>copra-gl</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.copra</groupId>
        <artifactId>copra-desktop</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.copra</groupId>
        <artifactId>copra-android</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.copra</groupId>
        <artifactId>copra-testkit</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.copra</groupId>
        <artifactId>copra-ui</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.copra</groupId>
        <artifactId>copra-tiled</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.copra</groupId>
        <artifactId>copra-physics</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.copra</groupId>
        <artifactId>copra-inspector</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.copra</groupId>
        <artifactId>copra-dev</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <!-- Without this, mvn spotless:apply stops here. An import takes nothing from the build. -->
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
