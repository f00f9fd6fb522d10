<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>nmk</groupId>
  <artifactId>nmk</artifactId>
  <version>0.3.0</version>
  <packaging>pom</packaging>
  <name>tic-tac-toe++</name>
  <description>K in a row on any board, over the network</description>

  <modules>
    <module>protocol</module>
    <module>client</module>
    <module>server</module>
  </modules>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- The same sources give the same jar, byte for byte. -->
    <project.build.outputTimestamp>2027-01-01T00:00:00Z</project.build.outputTimestamp>
    <jline.version>4.7.1</jline.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>io.netty</groupId>
        <artifactId>netty-bom</artifactId>
        <version>4.2.22.Final</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>6.1.3</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>com.google.zxing</groupId>
        <artifactId>core</artifactId>
        <version>3.6.0</version>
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
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer-junit</artifactId>
      <version>0.30.0</version>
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
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
          <configuration>
            <proc>none</proc>
            <compilerArgs>
              <!-- By default each + of strings is linked on first use, which slows the start. -->
              <arg>-XDstringConcat=inline</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.7.0</version>
          <configuration>
            <excludedGroups>shared,system,fuzz</excludedGroups>
            <argLine>--enable-native-access=ALL-UNNAMED</argLine>
            <systemPropertyVariables>
              <nmk.root>${maven.multiModuleProjectDirectory}</nmk.root>
              <nmk.version>${project.version}</nmk.version>
              <nmk.shared>${maven.multiModuleProjectDirectory}/../shared</nmk.shared>
              <slf4j.internal.verbosity>ERROR</slf4j.internal.verbosity>
              <org.slf4j.simpleLogger.defaultLogLevel>error</org.slf4j.simpleLogger.defaultLogLevel>
            </systemPropertyVariables>
            <!-- So that no test writes to the developer's own data directory. -->
            <environmentVariables>
              <XDG_DATA_HOME>${project.build.directory}/data</XDG_DATA_HOME>
            </environmentVariables>
            <properties>
              <configurationParameters>
                jqwik.reporting.onlyfailures = true
                jqwik.database = target/jqwik-database
              </configurationParameters>
            </properties>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.8.1</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- To check: ./mvnw -Plint test-compile. To format: ./mvnw -Plint spotless:apply.
         A profile, because these tools are slow, and tied to the compiler's internals. -->
    <profile>
      <id>lint</id>
      <build>
        <!-- Classes from an ordinary build would count as up to date, and go unchecked. -->
        <directory>${project.basedir}/target/lint</directory>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>3.12.0</version>
            <configuration>
              <java>
                <googleJavaFormat>
                  <version>2.0.0</version>
                </googleJavaFormat>
              </java>
            </configuration>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <failOnWarning>true</failOnWarning>
              <compilerArgs combine.children="append">
                <arg>-Xlint:all,-processing,-classfile</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.54.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xplugin:ErrorProne -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=nmk -XepOpt:NullAway:JSpecifyMode=true</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xplugin:ErrorProne -Xep:NullAway:OFF -XepOpt:NullAway:AnnotatedPackages=nmk</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <id>jmh</id>
      <properties>
        <skipTests>true</skipTests>
      </properties>
      <build>
        <directory>${project.basedir}/target/jmh</directory>
      </build>
    </profile>

    <profile>
      <id>flood</id>
      <properties>
        <skipTests>true</skipTests>
      </properties>
    </profile>

    <!-- ./mvnw -Psystem verify: builds the jar, then runs only the tests tagged "shared" (they read
         ../shared) or "system" (they need the jar, root or other programs). -->
    <profile>
      <id>system</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <executions>
              <execution>
                <id>default-test</id>
                <phase>integration-test</phase>
                <configuration>
                  <groups>shared,system</groups>
                  <excludedGroups combine.self="override"/>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- ./mvnw -Pfuzz test: a short seeded run of each test tagged "fuzz". For a long one, add
         -Dfuzz.runs=0 -Dfuzz.time=10m -Dfuzz.seed=0 (0 is no limit, and a random seed).
         A profile, because Jazzer rewrites the classes of the JVM that it runs in. -->
    <profile>
      <id>fuzz</id>
      <properties>
        <fuzz.runs>20000</fuzz.runs>
        <fuzz.time>1m</fuzz.time>
        <fuzz.seed>1</fuzz.seed>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <groups>fuzz</groups>
              <includeJUnit5Engines>junit-jupiter</includeJUnit5Engines>
              <excludedGroups combine.self="override"/>
              <includes>
                <include>**/*FuzzTest.java</include>
              </includes>
              <!-- Jazzer fuzzes one test in a JVM, and leaves its corpus and findings where it runs. -->
              <reuseForks>false</reuseForks>
              <argLine>--enable-native-access=ALL-UNNAMED -Xmx512m</argLine>
              <workingDirectory>${project.build.directory}/fuzz</workingDirectory>
              <environmentVariables>
                <JAZZER_FUZZ>1</JAZZER_FUZZ>
              </environmentVariables>
              <systemPropertyVariables>
                <jazzer.instrument>nmk.**,com.google.gson.stream.**,io.netty.handler.codec.*</jazzer.instrument>
                <jazzer.max_executions>${fuzz.runs}</jazzer.max_executions>
                <jazzer.max_duration>${fuzz.time}</jazzer.max_duration>
                <jazzer.internal.arg.0>jazzer</jazzer.internal.arg.0>
                <jazzer.internal.arg.1>-seed=${fuzz.seed}</jazzer.internal.arg.1>
              </systemPropertyVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
