<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>{{groupId}}</groupId>
  <artifactId>{{artifactId}}</artifactId>
  <version>1.0.0</version>

  <properties>
    <!-- The desktop's launcher. -->
    <copra.mainClass>{{package}}.DesktopLauncher</copra.mainClass>
    <!-- The class that the launchers for Android and the web start. -->
    <copra.application>{{package}}.Game</copra.application>

    <!-- How a built game presents itself. A store knows it by its id for good. -->
    <copra.name>{{titleInPom}}</copra.name>
    <copra.id>{{package}}</copra.id>
    <copra.icon>src/main/icon.png</copra.icon>
    <copra.orientation>landscape</copra.orientation>

    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <repositories>
    <!-- Copra is on no public repository, so the project carries it. -->
    <repository>
      <id>copra</id>
      <url>{{libUrl}}</url>
    </repository>
  </repositories>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.copra</groupId>
        <artifactId>copra-bom</artifactId>
        <version>{{copraVersion}}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <!-- Add copra-ui for widgets, copra-tiled for maps and copra-physics for bodies. They need no version. -->
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-desktop</artifactId>
    </dependency>
    <dependency>
      <!-- The inspector, and replays of crashes. copra build leaves it out. -->
      <groupId>dev.copra</groupId>
      <artifactId>copra-dev</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.copra</groupId>
      <artifactId>copra-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>6.1.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <!-- Newer JDKs warn about LWJGL's native calls without these. -->
          <argLine>--enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow</argLine>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
      </plugin>
    </plugins>
  </build>
</project>
