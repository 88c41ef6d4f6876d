<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.copra</groupId>
  <artifactId>copra-parent</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>

  <name>Copra</name>
  <description>The Cocos2d-x 2D game engine, rethought in Java.</description>

  <licenses>
    <license>
      <name>MIT</name>
    </license>
  </licenses>

  <modules>
    <module>copra-core</module>
    <module>copra-gl</module>
    <module>copra-desktop</module>
    <module>copra-web</module>
    <module>copra-web-compiler</module>
    <module>copra-android</module>
    <module>copra-testkit</module>
    <module>copra-physics</module>
    <module>checks/corpus</module>
    <module>copra-tiled</module>
    <module>copra-ui</module>
    <module>copra-inspector</module>
    <module>copra-dev</module>
    <module>checks/engine</module>
    <module>checks/contract</module>
    <module>checks/window</module>
    <module>checks/conformance</module>
    <module>copra-cli</module>
    <module>copra-tools</module>
    <module>checks/architecture</module>
    <module>checks/portability</module>
    <module>benchmarks</module>
    <module>benchmarks/gdx-window</module>
    <module>samples/art</module>
    <module>samples/hello</module>
    <module>samples/starter</module>
    <module>samples/flyer</module>
    <module>samples/platformer</module>
    <module>samples/stress</module>
    <module>samples/showcase</module>
    <module>checks/web-game</module>
    <module>checks/web</module>
    <module>checks/android</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <lwjgl.version>3.4.3</lwjgl.version>
    <teavm.version>0.16.0</teavm.version>
    <nullaway.jspecify>false</nullaway.jspecify>
    <errorprone.nullness>-Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=dev.copra -XepOpt:NullAway:JSpecifyMode=${nullaway.jspecify}</errorprone.nullness>
    <!-- Off: matters of taste, and ordinals, which index arrays without allocating. -->
    <errorprone.rules>-Xep:DefaultLocale:ERROR -Xep:EnumOrdinal:OFF -Xep:InlineMeSuggester:OFF -Xep:MissingSummary:OFF -Xep:OperatorPrecedence:OFF</errorprone.rules>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>6.1.3</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
          <configuration>
            <compilerArgs>
              <!-- The default links each concatenation on first use, which delays a game's first frame. -->
              <arg>-XDstringConcat=inline</arg>
            </compilerArgs>
            <!-- Tests run on the class path too, and may use parts of the JDK that their module does not. -->
            <useModulePath>false</useModulePath>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
          <configuration>
            <skipIfEmpty>true</skipIfEmpty>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
          <configuration>
            <useModulePath>false</useModulePath>
            <!-- Newer JDKs warn about LWJGL's native calls without these. -->
            <argLine>--enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow</argLine>
          </configuration>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <lineEndings>UNIX</lineEndings>
            <java>
              <palantirJavaFormat>
                <version>2.103.0</version>
              </palantirJavaFormat>
            </java>
            <pom>
              <sortPom>
                <expandEmptyElements>false</expandEmptyElements>
              </sortPom>
            </pom>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-checkstyle-plugin</artifactId>
          <version>3.6.0</version>
          <configuration>
            <configLocation>${maven.multiModuleProjectDirectory}/checks/checkstyle.xml</configLocation>
            <includeTestSourceDirectory>true</includeTestSourceDirectory>
            <includeResources>false</includeResources>
            <includeTestResources>false</includeTestResources>
            <!-- Checkstyle cannot parse a module declaration. -->
            <excludes>**/module-info.java</excludes>
          </configuration>
          <dependencies>
            <dependency>
              <groupId>com.puppycrawl.tools</groupId>
              <artifactId>checkstyle</artifactId>
              <version>12.3.1</version>
            </dependency>
          </dependencies>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <profile>
      <id>quick</id>
      <activation>
        <property>
          <name>quick</name>
        </property>
      </activation>
      <build>
        <!-- Apart from the full build, which would take these unchecked classes as up to date and check nothing. -->
        <directory>${project.basedir}/target/quick</directory>
      </build>
    </profile>

    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
                <phase>validate</phase>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-checkstyle-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
                <phase>validate</phase>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <!-- Main source only: tests pass nulls and misuse the API on purpose. -->
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Werror</arg>
                    <!-- Listed, because "all" grows with each JDK and the verdict should not depend on which one builds. -->
                    <arg>-Xlint:cast,dep-ann,deprecation,divzero,empty,fallthrough,finally,missing-explicit-ctor,module,overloads,overrides,rawtypes,removal,static,text-blocks,try,unchecked,varargs</arg>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>-Xplugin:ErrorProne ${errorprone.nullness} ${errorprone.rules}</arg>
                  </compilerArgs>
                  <annotationProcessorPaths>
                    <path>
                      <groupId>com.google.errorprone</groupId>
                      <artifactId>error_prone_core</artifactId>
                      <version>2.42.0</version>
                    </path>
                    <path>
                      <groupId>com.uber.nullaway</groupId>
                      <artifactId>nullaway</artifactId>
                      <version>0.14.4</version>
                    </path>
                  </annotationProcessorPaths>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <!-- NullAway's JSpecify mode adds generics and array elements. It refuses to run on most older compilers. -->
      <id>jspecify</id>
      <activation>
        <jdk>[22,)</jdk>
      </activation>
      <properties>
        <nullaway.jspecify>true</nullaway.jspecify>
      </properties>
    </profile>
  </profiles>
</project>
