<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.curveball</groupId>
    <artifactId>curveball-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>curveball-neo4j</artifactId>
  <name>Curveball for Neo4j</name>

  <properties>
    <neo4j.version>5.26.30</neo4j.version>
    <neo4j.newest.version>2026.08.1</neo4j.newest.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.curveball</groupId>
      <artifactId>curveball-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.neo4j</groupId>
      <artifactId>neo4j-kernel</artifactId>
      <version>${neo4j.version}</version>
      <scope>provided</scope>
      <exclusions>
        <!-- The driver needs a newer Netty, and hangs on a mix of the two. -->
        <exclusion>
          <groupId>io.netty</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <!-- The driver would complain that it has no binding. -->
        <exclusion>
          <groupId>org.slf4j</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <!-- The server brings it. Neo4j's parser returns its tree as Scala objects. -->
    <dependency>
      <groupId>org.scala-lang</groupId>
      <artifactId>scala-library</artifactId>
      <version>2.13.11</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.curveball</groupId>
      <artifactId>curveball-sandbox</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/curveball-neo4j.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <artifactSet>
                <includes>
                  <include>org.curveball:*</include>
                </includes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>org/curveball/jgrapht/**</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                  </excludes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- This jar lacks core. Out of sight, it cannot be mistaken for the plugin. -->
          <outputDirectory>${project.build.directory}/unbundled</outputDirectory>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <server.version>${neo4j.version}</server.version>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <id>oldest</id>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- -Dnewest.jdk=DIR, a JDK 21 or later, runs the tests on the newest Neo4j as well. -->
    <profile>
      <id>newest</id>
      <activation>
        <property>
          <name>newest.jdk</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <executions>
              <execution>
                <id>newest</id>
                <goals>
                  <goal>integration-test</goal>
                  <goal>verify</goal>
                </goals>
                <configuration>
                  <summaryFile>${project.build.directory}/failsafe-reports/newest-summary.xml</summaryFile>
                  <jvm>${newest.jdk}/bin/java</jvm>
                  <reportNameSuffix>newest</reportNameSuffix>
                  <systemPropertyVariables>
                    <server.version>${neo4j.newest.version}</server.version>
                  </systemPropertyVariables>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
