<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.github.cdna4j</groupId>
    <artifactId>cdna4j-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>cdna4j-runtime</artifactId>
  <description>Devices, code objects, dispatch, checkers and reports.</description>

  <properties>
    <module.name>io.github.cdna4j</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.cdna4j</groupId>
      <artifactId>cdna4j-exec-flat</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.cdna4j</groupId>
      <artifactId>cdna4j-exec-lds</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.cdna4j</groupId>
      <artifactId>cdna4j-exec-alu</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.cdna4j</groupId>
      <artifactId>cdna4j-exec-matrix</artifactId>
    </dependency>
    <dependency>
      <groupId>io.airlift</groupId>
      <artifactId>aircompressor-v3</artifactId>
    </dependency>
  </dependencies>
</project>
