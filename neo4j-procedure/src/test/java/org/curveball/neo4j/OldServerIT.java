package org.curveball.neo4j;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import org.curveball.sandbox.Neo4jDistribution;
import org.curveball.sandbox.Neo4jServer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class OldServerIT {
    @Test
    void aServerThatIsTooOldStillStartsAndHelpSaysWhatIsNeeded() {
        assumeTrue(Database.VERSION.equals(Neo4jDistribution.OLDEST), "Once is enough.");
        try (Database db = new Database("5.24.2", (neo4j, server) -> {}, Neo4jServer.QUICK_START)) {
            assertThatThrownBy(() -> db.rows("CALL curveball.help()")).hasMessageContaining("Neo4j 5.25 or later");
        }
    }
}
