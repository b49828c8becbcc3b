<?xml version="1.0" encoding="UTF-8"?>
<!--
  The libraries of a Neo4j Community server, for the sandbox and the tests. This pom has no parent, so
  that the server gets exactly the versions that Neo4j chose.
-->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>org.curveball</groupId>
  <artifactId>curveball-neo4j-server</artifactId>
  <version>0</version>
  <packaging>pom</packaging>

  <properties>
    <server.version>5.26.30</server.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.neo4j</groupId>
      <artifactId>neo4j</artifactId>
      <version>${server.version}</version>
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
