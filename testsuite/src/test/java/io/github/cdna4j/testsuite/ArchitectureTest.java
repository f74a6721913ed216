package io.github.cdna4j.testsuite;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMethods;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String ROOT = "io.github.cdna4j";
    private static final String CLI = ROOT + ".cli..";
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("Derived"))
            .importPackages(ROOT);

    @Test
    void eachModuleUsesOnlyThoseBelowIt() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("isa-spec")
                .definedBy(ROOT + ".isa..")
                .layer("decoder")
                .definedBy(ROOT + ".decoder..")
                .layer("core")
                .definedBy(ROOT + ".core..")
                .layer("exec-flat")
                .definedBy(ROOT + ".flat..")
                .layer("exec-lds")
                .definedBy(ROOT + ".lds..")
                .layer("exec-alu")
                .definedBy(ROOT + ".alu..")
                .layer("exec-matrix")
                .definedBy(ROOT + ".matrix..")
                .layer("runtime")
                .definedBy(ROOT, ROOT + ".internal..")
                .layer("junit")
                .definedBy(ROOT + ".junit..")
                .layer("cli")
                .definedBy(CLI)
                .whereLayer("isa-spec")
                .mayNotAccessAnyLayer()
                .whereLayer("decoder")
                .mayOnlyAccessLayers("isa-spec")
                .whereLayer("core")
                .mayOnlyAccessLayers("isa-spec", "decoder")
                .whereLayer("exec-flat")
                .mayOnlyAccessLayers("isa-spec", "core")
                .whereLayer("exec-lds")
                .mayOnlyAccessLayers("isa-spec", "core", "exec-flat")
                .whereLayer("exec-alu")
                .mayOnlyAccessLayers("isa-spec", "core")
                .whereLayer("exec-matrix")
                .mayOnlyAccessLayers("isa-spec", "core")
                .whereLayer("runtime")
                .mayOnlyAccessLayers("isa-spec", "decoder", "core")
                .whereLayer("junit")
                .mayOnlyAccessLayers("isa-spec", "decoder", "core", "runtime")
                .whereLayer("cli")
                .mayOnlyAccessLayers("isa-spec", "decoder", "core", "runtime")
                .check(PRODUCT);
    }

    @Test
    void theCommandLineUsesOnlyThePublicApi() {
        noClasses()
                .that()
                .resideInAPackage(CLI)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(ROOT + "..internal..")
                .check(PRODUCT);
    }

    @Test
    void thePublicApiReturnsNoInternalOrGuavaType() {
        noMethods()
                .that()
                .arePublic()
                .and()
                .areDeclaredInClassesThat()
                .arePublic()
                .and()
                .areDeclaredInClassesThat()
                .resideInAnyPackage(ROOT, ROOT + ".core", ROOT + ".junit", ROOT + ".decoder")
                .should()
                .haveRawReturnType(resideInAPackage("..internal..").or(resideInAPackage("com.google..")))
                .check(PRODUCT);
    }

    @Test
    void theLibraryNeitherPrintsNorExits() {
        noClasses()
                .that()
                .resideOutsideOfPackage(CLI)
                .should(ACCESS_STANDARD_STREAMS)
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .orShould()
                .callMethod(System.class, "setProperty", String.class, String.class)
                .check(PRODUCT);
    }
}
