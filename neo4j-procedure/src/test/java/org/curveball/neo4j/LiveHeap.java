package org.curveball.neo4j;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import org.neo4j.procedure.UserFunction;

/** Runs inside the server, since attaching to it takes a time that differs widely between JDKs. */
public final class LiveHeap {
    @UserFunction("test.liveBytes")
    public long liveBytes() {
        System.gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .map(MemoryPoolMXBean::getCollectionUsage)
                .mapToLong(usage -> usage.getUsed())
                .sum();
    }
}
