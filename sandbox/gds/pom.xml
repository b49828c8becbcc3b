<?xml version="1.0" encoding="UTF-8"?>
<!-- The open parts of Neo4j Graph Data Science, in the series for Neo4j 5.26. Only the test of the docs' recipe uses them. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>org.curveball</groupId>
  <artifactId>curveball-neo4j-gds</artifactId>
  <version>0</version>
  <packaging>pom</packaging>

  <properties>
    <gds.version>2.13.9</gds.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.neo4j.gds</groupId>
      <artifactId>proc</artifactId>
      <version>${gds.version}</version>
    </dependency>
    <dependency>
      <groupId>org.neo4j.gds</groupId>
      <artifactId>opengds-extension</artifactId>
      <version>${gds.version}</version>
    </dependency>
    <dependency>
      <groupId>org.neo4j.gds</groupId>
      <artifactId>open-write-services</artifactId>
      <version>${gds.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.9.0</version>
      </plugin>
    </plugins>
  </build>
</project>
