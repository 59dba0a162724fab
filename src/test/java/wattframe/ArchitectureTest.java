package wattframe;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("wattframe");

    /** Every package, and the others that it may use. A name that ends in two dots includes its subpackages. */
    private static final String ALLOWED = """
        frame              :
        image              :
        task               :
        io                 : task
        governor           : frame
        learn              : frame governor learn.network
        learn.network      :
        cost               : frame
        meter              : meter.. cost frame io
        meter.sensor       : meter frame io task
        meter.nvml         : meter meter.sensor
        meter.macos        : meter meter.sensor
        meter.windows      : meter meter.sensor
        meter.sysfs        : meter meter.sensor
        scene              : scene.animation scene.splat image
        scene.splat        : scene
        scene.animation    :
        scene.pruning      : scene scene.splat image task
        scene.trace        : scene image
        scene.shape        : scene
        scene.synthetic    : scene scene.animation scene.shape scene.splat image
        asset              : asset.ranking \
                             asset.assimp asset.lighting asset.splat asset.view asset.worker asset.zip \
                             scene.. image io task
        asset.assimp       : asset asset.gltf asset.mesh asset.source asset.texture \
                             scene scene.animation image io task
        asset.gltf         : asset asset.source scene.animation io
        asset.lighting     : scene scene.trace image io task
        asset.ranking      : scene scene.pruning scene.splat io task
        asset.view         : asset scene scene.splat scene.trace io
        asset.mesh         : scene
        asset.source       : asset asset.zip scene.animation io
        asset.splat        : asset asset.gltf asset.source asset.texture scene.splat scene.trace image io task
        asset.texture      : asset asset.source image task
        asset.worker       : asset asset.assimp asset.source asset.texture asset.zip scene image io task
        asset.zip          : asset io task
        gl                 : image task
        window             : gl image task
        render             : cost frame gl image scene
        render.view        : render frame gl image scene task
        render.foveation   : render render.view cost frame gl image
        render.mesh        : render render.mesh.. cost frame gl image scene..
        render.mesh.effect : render cost frame
        render.mesh.gpu    : render render.mesh.effect gl image scene scene.animation task
        render.mesh.cull   : render render.mesh.effect render.mesh.gpu gl image scene
        render.mesh.shadow : render.mesh.cull render.mesh.effect render.mesh.gpu render.mesh.stats gl image scene
        render.mesh.stats  : render render.mesh.effect frame gl image
        render.mesh.pass   : render render.mesh.shadow render.mesh.cull render.mesh.effect render.mesh.gpu \
                             render.mesh.stats frame gl image scene scene.shape
        render.splat       : render cost frame gl image scene scene.pruning scene.splat scene.synthetic task
        stored             : render frame governor
        engine             : render render.view meter cost governor frame gl image io scene task
        display            : engine render render.view render.foveation meter cost governor asset \
                             frame gl image scene task
        clocks             : engine render render.view meter meter.sensor cost governor learn.network \
                             frame gl image io scene scene.synthetic task
        calibrate          : engine stored render render.view meter learn.. governor \
                             frame gl image io scene scene.pruning scene.splat scene.synthetic task
        survey             : calibrate engine stored render render.view meter governor frame gl image io scene task
        baseline           : survey learn.network governor frame task
        report             : asset governor frame io task
        results            : report engine render render.view meter governor asset frame gl image io scene task
        session            : results report baseline survey calibrate clocks display engine stored window asset \
                             asset.lighting asset.ranking asset.worker render.splat scene.splat \
                             render render.view render.foveation render.mesh meter meter.sensor cost governor \
                             frame gl image io scene task
        bench              : session results report survey calibrate clocks display engine asset \
                             render render.foveation render.view meter governor frame image io scene task
        soak               : session calibrate engine render render.view meter governor frame gl image io scene task
        viewer.ui          : window gl image io task
        viewer.hud         : viewer.ui engine render governor frame io
        video              : viewer.hud viewer.ui session calibrate clocks engine asset \
                             render render.view meter governor frame gl image io scene task
        viewer             : viewer.ui viewer.hud session results report calibrate clocks display engine window asset \
                             render render.view render.foveation meter governor frame gl image io scene task
        cli.console        : bench report display engine render.foveation meter frame io task
        cli.option         : session display render.foveation meter asset frame image io scene task
        cli.command        : cli.console cli.option session bench soak viewer video results report survey \
                             calibrate clocks \
                             display engine render render.foveation meter asset asset.lighting frame image io scene task
        cli                : cli.. session clocks io task
        """;

    static Stream<String> rows() {
        return ALLOWED.lines();
    }

    @ParameterizedTest
    @MethodSource("rows")
    void aPackageUsesOnlyThoseBelowIt(String row) {
        String[] allowed =
                Stream.of(row.split("[ :]+")).map(name -> "wattframe." + name).toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage(allowed[0])
                .should()
                .dependOnClassesThat(resideInAPackage("wattframe..").and(resideOutsideOfPackages(allowed)))
                .check(SOURCE);
    }

    @Test
    void everyPackageHasARow() {
        assertThat(rows().map(row -> "wattframe." + row.split("[ :]+")[0]))
                .containsExactlyInAnyOrderElementsOf(SOURCE.stream()
                        .map(JavaClass::getPackageName)
                        .distinct()
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"wattframe.render.mesh..", "wattframe.render.splat.."})
    void onlyTheInstallationNamesABackend(String backend) {
        noClasses()
                .that()
                .resideOutsideOfPackage(backend)
                .and()
                .doNotHaveSimpleName("Installation")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(backend)
                .check(SOURCE);
    }

    @ParameterizedTest
    @CsvSource({
        "org.lwjgl.opengl.., gl",
        "org.lwjgl.assimp.., asset.assimp",
        "org.lwjgl.glfw.., window",
        "org.lwjgl.egl.., window",
        "ai.onnxruntime.., learn",
        "org.lwjgl.nanovg.., viewer.ui",
        "picocli.., cli"
    })
    void aLibraryStaysInItsPackage(String library, String home) {
        noClasses()
                .that()
                .resideOutsideOfPackage("wattframe." + home + "..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(SOURCE);
    }

    @Test
    void theApiNeedsNoOptionalLibrary() {
        classes()
                .that()
                .resideInAnyPackage("wattframe.frame..", "wattframe.governor..", "wattframe.learn..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "wattframe..",
                        "java..",
                        "org.jspecify..",
                        "ai.onnx..",
                        "ai.onnxruntime..",
                        "com.google.protobuf..")
                .check(SOURCE);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("wattframe.(*)..").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void onlyTheCommandLinePrints() {
        noClasses()
                .that()
                .resideOutsideOfPackage("wattframe.cli..")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .check(SOURCE);
    }
}
