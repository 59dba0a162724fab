package wattframe.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static wattframe.asset.Fixtures.assertRefused;
import static wattframe.asset.Fixtures.load;
import static wattframe.asset.Fixtures.sample;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wattframe.asset.worker.IsolatedImport;
import wattframe.asset.zip.ZipFolder;
import wattframe.task.Progress;

class ZipTest {
    // These are the offsets of fields in an entry of the central directory.
    private static final int FLAGS = 8;
    private static final int CHECKSUM = 16;
    private static final int SIZE = 24;
    private static final String UP_TO_THE_ROOT = "../".repeat(20);

    private static final Path OBJ = sample("quad.obj");
    private static final Path MTL = sample("quad.mtl");
    private static final Path STL = sample("quad.stl");
    private static final Path FLAG = sample("flag.png");

    @TempDir
    Path folder;

    @Test
    void aDownloadFromAMacLoadsUnderItsOwnNameAndLeavesNothingBehind() throws IOException {
        Path zip = download(
                "Quad/",
                "",
                "Quad/scene.gltf",
                sample("quad.gltf"),
                "Quad/flag.png",
                FLAG,
                "Quad/info.json",
                "{'model':'Quad'}",
                "Quad/._scene.gltf",
                "x",
                "__MACOSX/Quad/other.obj",
                "x");
        List<Path> read = new ArrayList<>();

        LoadedScene loaded = new SceneLoader(folder, Bakes.KEEPING_NOTHING, Progress.SILENT, (file, progress) -> {
                    read.add(file);
                    return IsolatedImport.read(file, progress);
                })
                .load(zip.toString(), SceneOptions.NONE);

        assertTextured(loaded);
        assertThat(loaded.scene().name()).isEqualTo("download");
        assertThat(ZipFolder.around(read.get(0)).orElseThrow()).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"C:\\art\\Old Flag.jpg, old_flag.jpeg", "flag.tga, flag.tga.png", "maps/flag.png, flag.png"})
    void aSourceInAnInnerZipFindsTheTexturesThatTheSiteMovedAndRenamed(String written, String stored)
            throws IOException {
        byte[] source = zip("quad.obj", OBJ, "quad.mtl", "newmtl flag\nmap_Kd " + written);

        assertTextured(load(download("source/quad.zip", source, "textures/" + stored, FLAG)));
    }

    @Test
    void namesMayHaveBackslashesALeadingSlashAndAWindowsCodePage() throws IOException {
        assertTextured(load(download("a\\", "", "a\\quad.obj", OBJ, "/a/quad.mtl", MTL, "./a/flag.png", FLAG)));

        assumeTrue("UTF-8".equals(System.getProperty("sun.jnu.encoding")), "file names here can have accents");
        byte[] zip = zipIn(
                Charset.forName("IBM437"), "quad.obj", OBJ, "quad.mtl", "newmtl flag\nmap_Kd été.png", "été.png", FLAG);
        assertTextured(load(Files.write(folder.resolve("windows.zip"), zip)));
    }

    @Test
    void oneModelInSeveralFormatsIsOpenedInTheBest() throws IOException {
        assertTextured(load(download(
                "a/quad.stl",
                STL,
                "b/Quad.gltf",
                sample("quad.gltf"),
                "b/flag.png",
                FLAG,
                "source.zip",
                zip("old.stl", STL))));
    }

    @Test
    void ofSeveralModelsTheUserNamesOne() throws IOException {
        Path zip = download("a/plain.stl", STL, "b/quad.obj", OBJ, "b/quad.mtl", MTL, "b/flag.png", FLAG);

        assertRefused(zip, "2 models", "quad.obj", "as in " + zip.resolve("a/plain.stl"));
        assertTextured(load(zip.resolve("b/quad.obj")));
        assertTextured(load(zip.resolve("b")));
        assertRefused(zip.resolve("c.obj"), "no such file", "plain.stl");
    }

    @Test
    void aSceneFileIsOpenedInPlaceOfItsModel() throws IOException {
        Path zip = download("set/scene.json", "{'model':'../a.stl','exposure':3}", "a.stl", STL, "b.stl", STL);

        assertThat(load(zip).scene().lighting().exposure()).isEqualTo(3);
    }

    @Test
    void faultsAreToldApartAndNameTheZip() throws IOException {
        byte[] whole = zip("quad.stl", STL);

        assertRefused(download("source/chair.blend", "x"), "download.zip", "no model", "chair.blend");
        assertRefused(download(), "no usable file");
        assertRefused(download("a.stl", "solid"), folder.resolve("download.zip/a.stl") + ": it is cut short");
        assertRefused(download("inner.zip", "x"), "its entry inner.zip is damaged");
        assertRefused(Files.write(folder.resolve("cut.zip"), Arrays.copyOf(whole, whole.length / 2)), "cut short");
        assertRefused(patched(whole, CHECKSUM, 0), "quad.stl", "damaged");
        assertRefused(patched(whole, FLAGS, 1), "quad.stl", "password");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "\\"})
    void anEntryCannotBeWrittenOutside(String separator) throws IOException {
        Path outside = folder.resolve("planted.stl");

        assertRefused(download(climbingTo(outside).replace("/", separator), STL), "planted.stl", "outside the zip");
        assertThat(Inventory.of(load(download(withoutRoot(outside, separator), STL)))
                        .triangles())
                .isEqualTo(2);
        assertThat(outside).doesNotExist();
    }

    @Test
    void aModelCannotReadOutside() throws IOException {
        Path flag = Files.copy(FLAG, folder.resolve("flag.png"));
        Path library = Files.copy(MTL, folder.resolve("outside.mtl"));
        for (Function<Path, String> spelling : List.<Function<Path, String>>of(
                Path::toString, ZipTest::climbingTo, file -> climbingTo(file).replace(".", "%2E"))) {
            String obj = Files.readString(OBJ).replace("quad.mtl", spelling.apply(library));
            String gltf = "{'asset':{'version':'2.0'},'buffers':[{'byteLength':1,'uri':'"
                    + spelling.apply(flag).replace('\\', '/') + "'}]}";

            assertThat(load(download("quad.obj", OBJ, "quad.mtl", "newmtl flag\nmap_Kd " + spelling.apply(flag)))
                            .warnings())
                    .extracting(Warning::code)
                    .containsExactly("missing-texture");
            assertThat(load(download("wattframe-zip-1/a.obj", obj)).warnings())
                    .extracting(Warning::code)
                    .containsExactly("missing-materials");
            assertRefused(download("a.gltf", gltf), "its buffer", "was not found");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'model':'%s'",
                "'model':'a.stl','environment':{'file':'%s'}",
                "'model':'a.stl','paths':{'a':'%s'}"
            })
    void aSceneFileCannotReadOutside(String members) throws IOException {
        Path outside = Files.copy(STL, folder.resolve("outside.stl"));
        for (String name : List.of(climbingTo(outside), outside.toString().replace('\\', '/'))) {
            assertRefused(download("scene.json", "{" + members.formatted(name) + "}", "a.stl", STL), "outside the zip");
        }
    }

    @Test
    void aLinkIsLeftOut() throws IOException {
        Path zip = folder.resolve("link.zip");
        try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(zip)) {
            ZipArchiveEntry link = new ZipArchiveEntry("a.stl");
            link.setUnixMode(UnixStat.LINK_FLAG);
            out.putArchiveEntry(link);
            out.write(STL.toString().getBytes(StandardCharsets.UTF_8));
            out.closeArchiveEntry();
        }

        assertRefused(zip, "no usable file");
    }

    @Test
    void bombsAreRefused() throws IOException {
        byte[] zeros = zip("a.obj", new byte[100_000]);
        byte[] vast = Files.readAllBytes(patched(zeros, SIZE, 2_000_000_000));

        assertRefused(Files.write(folder.resolve("vast.zip"), vast), "would unpack to 1,907 MB", "limit");
        assertRefused(download("inner.zip", vast), "would unpack to 1,907 MB");
        assertRefused(patched(zeros, SIZE, 10), "a.obj", "damaged");
        assertRefused(download("a/".repeat(30_000) + "a.obj", ""), "would unpack to");
        assertRefused(download("a.zip", zip("b.zip", zip("c.zip", zip("a.stl", STL)))), "3 levels of nested zips");
    }

    private static void assertTextured(LoadedScene loaded) {
        assertThat(loaded.warnings()).extracting(Warning::code).doesNotContain("missing-texture", "missing-materials");
        assertThat(Inventory.of(loaded).triangles()).isEqualTo(2);
        assertThat(Inventory.of(loaded).textures()).isEqualTo(1);
    }

    private static String climbingTo(Path file) {
        return UP_TO_THE_ROOT + withoutRoot(file, "/");
    }

    private static String withoutRoot(Path file, String separator) {
        return separator + file.getRoot().relativize(file).toString().replace(File.separator, separator);
    }

    /** Overwrites four bytes of the only entry's record in the central directory. */
    private Path patched(byte[] zip, int field, int value) throws IOException {
        int record = new String(zip, StandardCharsets.ISO_8859_1).lastIndexOf("PK\1\2");
        ByteBuffer bytes = ByteBuffer.wrap(zip.clone()).order(ByteOrder.LITTLE_ENDIAN);
        return Files.write(
                folder.resolve("patched.zip"),
                bytes.putInt(record + field, value).array());
    }

    private Path download(Object... namesAndContents) throws IOException {
        return Files.write(folder.resolve("download.zip"), zip(namesAndContents));
    }

    private static byte[] zip(Object... namesAndContents) throws IOException {
        return zipIn(StandardCharsets.UTF_8, namesAndContents);
    }

    /** A content is a file, bytes, or text in which single quotes stand for double ones. */
    private static byte[] zipIn(Charset encoding, Object... namesAndContents) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes, encoding)) {
            for (int i = 0; i < namesAndContents.length; i += 2) {
                Object content = namesAndContents[i + 1];
                out.putNextEntry(new ZipEntry((String) namesAndContents[i]));
                if (content instanceof String text) {
                    out.write(text.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
                } else {
                    out.write(content instanceof Path file ? Files.readAllBytes(file) : (byte[]) content);
                }
            }
        }
        return bytes.toByteArray();
    }
}
