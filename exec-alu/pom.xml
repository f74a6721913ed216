<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.github.cdna4j</groupId>
    <artifactId>cdna4j-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>cdna4j-exec-alu</artifactId>
  <description>Scalar and vector arithmetic, cross-lane operations and control flow.</description>

  <properties>
    <module.name>io.github.cdna4j.alu</module.name>
    <test.jvm.options>-XX:+UseSerialGC --add-modules jdk.incubator.vector</test.jvm.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.cdna4j</groupId>
      <artifactId>cdna4j-core</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.cdna4j</groupId>
      <artifactId>cdna4j-generator</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <id>derive-loops</id>
            <phase>compile</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>io.github.cdna4j.generator.Generator</mainClass>
              <classpathScope>compile</classpathScope>
              <arguments>
                <argument>${project.build.outputDirectory}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
