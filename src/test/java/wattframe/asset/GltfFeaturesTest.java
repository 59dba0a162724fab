package wattframe.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static wattframe.asset.Fixtures.assertNear;
import static wattframe.asset.Fixtures.assertRefused;
import static wattframe.asset.Fixtures.corners;
import static wattframe.asset.Fixtures.load;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;
import wattframe.scene.Instance;

class GltfFeaturesTest {
    @TempDir
    Path folder;

    @Test
    void anUnknownExtensionIsRefusedIfRequiredAndWarnsIfNot() {
        assertRefused(new QuadGltf().requiring("ACME_portals").writeIn(folder), "requires ACME_portals");
        assertThat(load(new QuadGltf()
                                .plus("extensionsUsed", "'KHR_materials_iridescence'")
                                .writeIn(folder))
                        .warnings())
                .containsExactly(Warning.ignoredExtension("KHR_materials_iridescence"));
    }

    @Test
    void onlyTheDefaultSceneIsDrawn() {
        Path file = new QuadGltf()
                .nodes("{'mesh':0}", "{'mesh':0,'translation':[0,0,7]}")
                .with("scenes", "[{'nodes':[0]},{'nodes':[1]}]")
                .with("scene", "1.0")
                .writeIn(folder);

        assertThat(load(file).scene().instances()).hasSize(1);
        assertThat(corners(file)).contains("0,0,7");
    }

    @Test
    void quantizedPositionsAreScaledBack() {
        ByteBuffer shorts = ByteBuffer.allocate(24).order(ByteOrder.LITTLE_ENDIAN);
        shorts.asShortBuffer().put(new short[] {-32767, 0, 0, 32767, 0, 0, 32767, 16384, 0, 0, 16384, 0});
        QuadGltf gltf = new QuadGltf()
                .requiring("KHR_mesh_quantization")
                .accessor("'componentType':5122,'normalized':true,'type':'VEC3','count':4", shorts);

        assertThat(corners(withPositions(gltf, 6))).containsExactlyInAnyOrder("-1,0,0", "1,0,0", "1,0.5,0", "0,0.5,0");
    }

    @Test
    void aSparseAccessorReplacesOnlyItsVertices() {
        QuadGltf gltf = new QuadGltf().floats("VEC3", 1, 5, 6, 7).plus("accessors", """
                {'bufferView':0,'componentType':5126,'count':4,'type':'VEC3','sparse':{'count':1,
                 'indices':{'bufferView':0,'byteOffset':232,'componentType':5125},'values':{'bufferView':1}}}""");

        assertThat(corners(withPositions(gltf, 7))).containsExactlyInAnyOrder("0,0,0", "1,0,0", "5,6,7", "0,1,0");
    }

    @Test
    void meshoptViewsAreUnpacked() {
        ByteBuffer plain = ByteBuffer.allocateDirect(48).order(ByteOrder.LITTLE_ENDIAN);
        plain.asFloatBuffer().put(new float[] {0, 0, 0, 2, 0, 0, 2, 3, 0, 0, 3, 0});
        ByteBuffer room = ByteBuffer.allocateDirect((int) MeshOptimizer.meshopt_encodeVertexBufferBound(4, 12));
        byte[] packed = new byte[(int) MeshOptimizer.meshopt_encodeVertexBuffer(room, plain, 4, 12)];
        room.get(packed);
        QuadGltf gltf = new QuadGltf()
                .requiring("EXT_meshopt_compression")
                .plus("buffers", "{'byteLength':%d,'uri':'%s'}".formatted(packed.length, QuadGltf.dataUri("", packed)))
                .plus("buffers", "{'byteLength':48,'extensions':{'EXT_meshopt_compression':{'fallback':true}}}")
                .plus("bufferViews", """
                        {'buffer':2,'byteLength':48,'extensions':{'EXT_meshopt_compression':
                          {'buffer':1,'byteLength':%d,'byteStride':12,'count':4,'mode':'ATTRIBUTES'}}}
                        """.formatted(packed.length))
                .plus("accessors", "{'bufferView':1,'componentType':5126,'count':4,'type':'VEC3'}");

        assertThat(corners(withPositions(gltf, 6))).containsExactlyInAnyOrder("0,0,0", "2,0,0", "2,3,0", "0,3,0");
    }

    @Test
    void gpuInstancesShareAMeshAndLieInsideTheirNode() {
        List<Instance> instances = load(new QuadGltf()
                        .requiring("EXT_mesh_gpu_instancing")
                        .floats("VEC3", 2, 0, 0, 1, 0, 0, 2)
                        .floats("VEC3", 2, 1, 1, 1, 3, 1, 1)
                        .nodes("""
                        {'mesh':0,'scale':[2,2,2],
                         'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{'TRANSLATION':6,'SCALE':7}}}}""")
                        .writeIn(folder))
                .scene()
                .instances();

        assertThat(instances).hasSize(2);
        assertThat(instances.get(1).mesh()).isSameAs(instances.get(0).mesh());
        assertNear(instances.get(0).bounds().max(), 2, 2, 2);
        assertNear(instances.get(1).bounds().max(), 6, 2, 4);
    }

    @Test
    void aMorphedMeshTakesItsNodesWeightsOrElseItsOwn() {
        List<Instance> instances = load(new QuadGltf()
                        .floats("VEC3", 4, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 4)
                        .with("meshes", """
                        [{'weights':[0.25],
                          'primitives':[{'attributes':{'POSITION':0},'indices':5,'targets':[{'POSITION':6}]}]}]""")
                        .nodes("{'mesh':0}", "{'mesh':0,'weights':[0.5]}")
                        .writeIn(folder))
                .scene()
                .instances();

        assertNear(instances.get(0).bounds().max(), 1, 1, 1);
        assertNear(instances.get(1).bounds().max(), 1, 1, 2);
    }

    @Test
    void aSkinnedMeshFollowsItsJointsAndNotItsNode() {
        // The second joint was bound at y = 1. It holds one top corner wholly and the other by half.
        Path file = new QuadGltf()
                .accessor(
                        "'componentType':5121,'type':'VEC4','count':4",
                        ByteBuffer.wrap(new byte[] {0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0}))
                .floats("VEC4", 4, 1, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0.5f, 0.5f, 0, 0)
                .floats("MAT4", 2, new Matrix4f().translation(0, -1, 0).get(new Matrix4f().get(new float[32]), 16))
                .attributes("'JOINTS_0':6,'WEIGHTS_0':7")
                .nodes(
                        "{'mesh':0,'skin':0,'translation':[50,0,0]}",
                        "{'name':'bone','translation':[2,0,0]}",
                        "{'name':'bone','translation':[2,1,4]}")
                .with("skins", "[{'joints':[1,2],'inverseBindMatrices':8}]")
                .writeIn(folder);

        assertThat(corners(file)).containsExactlyInAnyOrder("2,0,0", "3,0,0", "3,1,4", "2,1,2");
    }

    @Test
    void anIndexOutOfRangeIsNamed() {
        Path file = new QuadGltf()
                .accessor("'componentType':5121,'type':'SCALAR','count':6", ByteBuffer.wrap(new byte[] {0, 1, 2, 0, 2, 9
                }))
                .with("meshes", "[{'primitives':[{'attributes':{'POSITION':0},'indices':6}]}]")
                .writeIn(folder);

        assertRefused(file, "index 9 is out of range");
    }

    @Test
    void aSmallFileThatClaimsTooMuchIsRefusedByTheLimitItBreaks() {
        QuadGltf huge = new QuadGltf().plus("accessors", "{'componentType':5126,'count':2000000000,'type':'VEC3'}");
        String chain = IntStream.rangeClosed(1, 2000)
                .mapToObj(child -> "{'children':[" + child + "]},")
                .collect(Collectors.joining());

        assertRefused(withPositions(huge, 6), "limit of 150,000,000 vertices");
        assertRefused(
                new QuadGltf().with("nodes", "[" + chain + "{'mesh':0}]").writeIn(folder), "limit of 1,000 levels");
        assertRefused(new QuadGltf().nodes("{'mesh':0,'children':[0]}").writeIn(folder), "its own ancestor");
    }

    private Path withPositions(QuadGltf gltf, int accessor) {
        return gltf.with("meshes", "[{'primitives':[{'attributes':{'POSITION':" + accessor + "},'indices':5}]}]")
                .writeIn(folder);
    }
}
