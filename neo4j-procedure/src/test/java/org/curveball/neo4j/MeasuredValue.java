package org.curveball.neo4j;

import org.curveball.neo4j.read.PropertyBytes;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.UserFunction;

/** Installed on the test servers. Community can make a vector but not store one, so this measures it unstored. */
public final class MeasuredValue {
    @UserFunction("test.bytes")
    public long bytes(@Name("value") Object value) {
        return PropertyBytes.of(value);
    }
}
