package wattframe.report;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import wattframe.io.AtomicFile;

/** The templates in {@code src/main/jte}, which the build compiles. They escape all that they are given. */
final class Templates {
    private Templates() {}

    static void write(Path file, String template, Map<String, Object> parameters) {
        StringOutput text = new StringOutput();
        TemplateEngine.createPrecompiled(ContentType.Html).render(template, parameters, text);
        AtomicFile.write(file, (text.toString().strip() + "\n").getBytes(StandardCharsets.UTF_8));
    }
}
