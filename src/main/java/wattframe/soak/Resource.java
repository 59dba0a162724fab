package wattframe.soak;

import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import java.lang.management.ManagementFactory;
import wattframe.gl.Gl;
import wattframe.io.ProcessStatus;

/** Something that a leak would make the process hold more and more of. */
public enum Resource {
    HEAP("Heap in use, MB", 1),
    /** With the heap flat, what grows here is native: the driver's, Assimp's or ONNX Runtime's. */
    RESIDENT("Resident memory, MB", 16),
    GL_OBJECTS("OpenGL objects", 0),
    /** The JVM starts and retires compiler and pool threads as it sees fit. */
    THREADS("Threads", 2);

    private static final double MEGABYTE = 1 << 20;
    /** The serial collector leaves some garbage in place in all but every fourth full collection. */
    private static final int COLLECTIONS = 4;

    private final String label;
    private final double allowedGrowth;

    Resource(String label, double allowedGrowth) {
        this.label = label;
        this.allowedGrowth = allowedGrowth;
    }

    public String label() {
        return label;
    }

    public double allowedGrowth() {
        return allowedGrowth;
    }

    /** Returns what is held just now. */
    double measure(Gl gl) {
        return switch (this) {
            case HEAP -> liveHeapBytes() / MEGABYTE;
            case RESIDENT -> liveResidentBytes() / MEGABYTE;
            case GL_OBJECTS -> gl.labelsOfLiveObjects().size();
            case THREADS -> ProcessStatus.of(ProcessHandle.current()).threads();
        };
    }

    private static long liveHeapBytes() {
        long least = Long.MAX_VALUE;
        for (int i = 0; i < COLLECTIONS; i++) {
            System.gc();
            least = Math.min(
                    least,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        }
        return least;
    }

    /** Glibc keeps tens of megabytes of freed buffers, now more and now fewer, and they are garbage like the heap's. */
    private static long liveResidentBytes() {
        if (Platform.isLinux()) {
            NativeLibrary.getInstance("c").getFunction("malloc_trim").invokeInt(new Object[] {0L});
        }
        return ProcessStatus.of(ProcessHandle.current()).residentBytes();
    }
}
