<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.copra</groupId>
    <artifactId>copra-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>copra-sample-art</artifactId>
  <description>Draws the samples' pictures and synthesises their sounds.</description>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <configuration>
          <mainClass>dev.copra.samples.art.MakeAssets</mainClass>
          <arguments>
            <argument>${project.basedir}/..</argument>
          </arguments>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
