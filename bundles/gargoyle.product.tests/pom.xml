<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>gargoyle</groupId>
    <artifactId>gargoyle.parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>gargoyle.product.tests</artifactId>
  <packaging>eclipse-test-plugin</packaging>

  <properties>
    <test.compiler>-XX:TieredStopAtLevel=1</test.compiler>
    <product.output>${gargoyle.root}/releng/product/target</product.output>
    <product.launcher>gargoyle</product.launcher>
  </properties>

  <dependencies>
    <!-- Only to be built after it. -->
    <dependency>
      <groupId>gargoyle</groupId>
      <artifactId>gargoyle.product</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-surefire-plugin</artifactId>
        <configuration>
          <systemProperties>
            <gargoyle.launcher>${product.output}/products/gargoyle/${tycho.env.osgi.os}/${tycho.env.osgi.ws}/${tycho.env.osgi.arch}/${product.launcher}</gargoyle.launcher>
            <gargoyle.repository>${product.output}/repository</gargoyle.repository>
          </systemProperties>
          <environmentVariables>
            <!-- One rehearsal serves all the tests, whatever their own homes and caches. -->
            <GARGOYLE_START_CACHE>${product.output}/start</GARGOYLE_START_CACHE>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>macos</id>
      <activation>
        <os>
          <family>mac</family>
        </os>
      </activation>
      <properties>
        <product.launcher>Eclipse.app/Contents/Eclipse/gargoyle</product.launcher>
      </properties>
    </profile>
  </profiles>
</project>
