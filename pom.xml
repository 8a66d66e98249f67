<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>gargoyle</groupId>
  <artifactId>gargoyle.parent</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>
  <name>Gargoyle</name>

  <modules>
    <module>bundles</module>
    <module>features</module>
    <module>releng/product</module>
  </modules>

  <properties>
    <!-- The same as in .mvn/extensions.xml, and as the test runner in the target. -->
    <tycho.version>4.0.13</tycho.version>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <gargoyle.root>${maven.multiModuleProjectDirectory}</gargoyle.root>
    <gargoyle.launch>${gargoyle.root}/features/gargoyle.platform.feature/rootfiles/launch</gargoyle.launch>
    <!-- A jar left by "mvn install" must never stand in for the sources. -->
    <tycho.localArtifacts>ignore</tycho.localArtifacts>
    <!-- As in the launcher. Light test bundles set their own, to do without the optimising compiler. -->
    <test.compiler>"@${gargoyle.launch}/compiler.options"</test.compiler>
  </properties>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.4.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.8.1</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <groupId>org.eclipse.tycho</groupId>
          <artifactId>tycho-compiler-plugin</artifactId>
          <version>${tycho.version}</version>
          <configuration>
            <showWarnings>true</showWarnings>
            <failOnWarning>true</failOnWarning>
            <useProjectSettings>false</useProjectSettings>
            <compilerArgs>
              <arg>-properties</arg>
              <arg>${gargoyle.root}/releng/lint/compiler.prefs</arg>
              <!-- Nobody can mend a warning in generated code. -->
              <arg>-nowarn:[${project.basedir}/src-gen]</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <groupId>org.eclipse.tycho</groupId>
          <artifactId>tycho-surefire-plugin</artifactId>
          <version>${tycho.version}</version>
          <configuration>
            <providerHint>junit512</providerHint>
            <!-- Each property states its seed, so jqwik needs no database. That takes an empty
                 value, which systemProperties would turn into "null". Verifying bytecode is a tenth
                 of each start, and is left to FacadeTest. -->
            <argLine>${test.compiler} -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote -Xmx4g -XX:+UseParallelGC -ea -Dfile.encoding=UTF-8 -Djava.awt.headless=true --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow -Djqwik.database=</argLine>
            <forkedProcessTimeoutInSeconds>1800</forkedProcessTimeoutInSeconds>
            <trimStackTrace>true</trimStackTrace>
            <systemProperties>
              <gargoyle.root>${gargoyle.root}</gargoyle.root>
              <jqwik.reporting.onlyfailures>true</jqwik.reporting.onlyfailures>
            </systemProperties>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>

    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-maven-plugin</artifactId>
        <version>${tycho.version}</version>
        <extensions>true</extensions>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>target-platform-configuration</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <target>
            <file>${gargoyle.root}/target-platform/gargoyle.target</file>
          </target>
          <executionEnvironment>JavaSE-17</executionEnvironment>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Every system that has an archive. Other builds resolve for this machine alone. -->
    <profile>
      <id>dist</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.eclipse.tycho</groupId>
            <artifactId>target-platform-configuration</artifactId>
            <version>${tycho.version}</version>
            <configuration>
              <environments>
                <environment>
                  <os>linux</os>
                  <ws>gtk</ws>
                  <arch>x86_64</arch>
                </environment>
                <environment>
                  <os>linux</os>
                  <ws>gtk</ws>
                  <arch>aarch64</arch>
                </environment>
                <environment>
                  <os>macosx</os>
                  <ws>cocoa</ws>
                  <arch>x86_64</arch>
                </environment>
                <environment>
                  <os>macosx</os>
                  <ws>cocoa</ws>
                  <arch>aarch64</arch>
                </environment>
                <environment>
                  <os>win32</os>
                  <ws>win32</ws>
                  <arch>x86_64</arch>
                </environment>
                <environment>
                  <os>win32</os>
                  <ws>win32</ws>
                  <arch>aarch64</arch>
                </environment>
              </environments>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
