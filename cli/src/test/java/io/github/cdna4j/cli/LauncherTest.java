package io.github.cdna4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs bin/cdna4j in a small checkout, with stand-ins for java and mvn that say how they were called. */
@EnabledOnOs(OS.LINUX)
class LauncherTest {
    private Path folder;
    private Path checkout;

    @BeforeEach
    void makeCheckout(@TempDir Path temporary) throws IOException {
        folder = temporary;
        checkout = folder.resolve("a checkout");
        for (String name : List.of("pom.xml", "cli/pom.xml", "cli/src/main/A.java")) {
            Files.createDirectories(checkout.resolve(name).getParent());
            Files.createFile(checkout.resolve(name));
        }
        Path launcher = Files.createDirectory(checkout.resolve("bin")).resolve("cdna4j");
        Files.copy(Path.of("../bin/cdna4j"), launcher, StandardCopyOption.COPY_ATTRIBUTES);
        Files.createSymbolicLink(folder.resolve("link"), folder.relativize(launcher));
        tool("java", "printf '%s\\n' \"$LC_ALL\" \"$@\"");
        tool("mvn", "echo built; echo built >> ../builds; cat; sleep 0.1; touch cli/target/cdna4j.jar");
    }

    private void tool(String name, String script) throws IOException {
        Path tool = Files.createDirectories(folder.resolve("jdk/bin")).resolve(name);
        Files.writeString(tool, "#!/bin/sh\n" + script + "\n");
        Files.setPosixFilePermissions(tool, PosixFilePermissions.fromString("rwx------"));
    }

    private Process start(String... words) throws IOException {
        List<String> command = new ArrayList<>(List.of(folder.resolve("link").toString()));
        command.addAll(List.of(words));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.getRoot().toFile());
        builder.environment().put("JAVA_HOME", folder.resolve("jdk").toString());
        builder.environment().put("PATH", folder.resolve("jdk/bin") + ":" + System.getenv("PATH"));
        builder.environment().put("LC_ALL", "C");
        return builder.start();
    }

    private static List<String> output(Process process) throws IOException {
        return new String(process.getInputStream().readAllBytes(), UTF_8)
                .lines()
                .toList();
    }

    private int builds() throws IOException {
        return Files.readAllLines(folder.resolve("builds")).size();
    }

    @Test
    void runsThatStartTogetherShareOneBuild() throws IOException {
        Process run = start("run", "two words", "*");
        Process asm = start("asm");
        assertThat(output(run))
                .startsWith("C.UTF-8")
                .contains("jdk.incubator.vector")
                .endsWith("io.github.cdna4j.cli.Main", "run", "two words", "*");
        assertThat(output(asm)).endsWith("asm").doesNotContain("jdk.incubator.vector", "built");
        assertThat(builds()).isOne();
    }

    @Test
    void onlyANewerSourceCausesAnotherBuild() throws IOException {
        output(start("info"));
        output(start("info"));
        assertThat(builds()).isOne();

        FileTime built = Files.getLastModifiedTime(checkout.resolve("cli/target/cdna4j.jar"));
        Files.setLastModifiedTime(
                checkout.resolve("cli/src/main/A.java"),
                FileTime.from(built.toInstant().plusMillis(20)));
        output(start("info"));
        output(start("info"));
        assertThat(builds()).isEqualTo(2);
    }

    @Test
    void aFailedBuildRunsNothing() throws IOException, InterruptedException {
        tool("mvn", "exit 1");
        Process process = start("info");
        assertThat(output(process)).isEmpty();
        assertThat(process.waitFor()).isEqualTo(2);
    }
}
