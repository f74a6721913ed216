<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.github.cdna4j</groupId>
    <artifactId>cdna4j-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>cdna4j-junit</artifactId>
  <description>A JUnit 6 extension and AssertJ assertions for wavefronts and kernels.</description>

  <properties>
    <module.name>io.github.cdna4j.junit</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.cdna4j</groupId>
      <artifactId>cdna4j-runtime</artifactId>
    </dependency>
    <!-- In compile scope, so that this module is the one test dependency that a project needs. -->
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>compile</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <scope>compile</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <testResources>
      <testResource>
        <directory>../docs/examples</directory>
        <includes>
          <include>saxpy.hsaco</include>
        </includes>
      </testResource>
    </testResources>
  </build>
</project>
