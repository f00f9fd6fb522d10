package nmk.server;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** Which package may know which. Maven keeps the client and the protocol from seeing the server. */
class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("nmk");

  @Test
  void theServersPackagesDependInOneDirection() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("cli")
        .definedBy("nmk.server.cli..")
        .layer("client")
        .definedBy("nmk.client..")
        .layer("net")
        .definedBy("nmk.server.net..")
        .layer("store")
        .definedBy("nmk.server.store..")
        .layer("room")
        .definedBy("nmk.server.room..")
        .layer("journal")
        .definedBy("nmk.server.journal..")
        .layer("ai")
        .definedBy("nmk.server.ai..")
        .layer("game")
        .definedBy("nmk.server.game..")
        .whereLayer("net")
        .mayOnlyAccessLayers("room", "journal")
        .whereLayer("store")
        .mayOnlyAccessLayers("journal")
        .whereLayer("room")
        .mayOnlyAccessLayers("journal", "ai", "game")
        .whereLayer("ai")
        .mayOnlyAccessLayers("game")
        .whereLayer("game")
        .mayNotAccessAnyLayer()
        .check(PRODUCT);
  }

  @Test
  void onlyTheCommandLineSeesTheClient() {
    classes()
        .that()
        .resideInAPackage("nmk.client..")
        .should()
        .onlyHaveDependentClassesThat()
        .resideInAnyPackage("nmk.client..", "nmk.server.cli..")
        .check(PRODUCT);
  }

  @Test
  void noPackagesFormACycle() {
    slices().matching("nmk.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void roomsAndTheNetworkKnowNoParticularGame() {
    noClasses()
        .that()
        .resideInAnyPackage("nmk.server.room..", "nmk.server.store..", "nmk.server.net..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("nmk.server.game.*..", "nmk.server.ai.*..")
        .check(PRODUCT);
  }

  @Test
  void roomsKnowNoChannelAndNoSql() {
    noClasses()
        .that()
        .resideInAPackage("nmk.server.room..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("io.netty.channel..", "java.net..", "java.sql..")
        .check(PRODUCT);
  }

  @Test
  void theRulesHaveNoInputOutputThreadOrClock() {
    noClasses()
        .that()
        .resideInAPackage("nmk.server.game..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "(io\\.netty|java\\.(io|nio|net|sql|time|util\\.concurrent))\\..*|java\\.lang\\.Thread")
        .orShould()
        .callMethod(System.class, "nanoTime")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .check(PRODUCT);
  }

  @Test
  void theDialogueHasNoInputOrOutput() {
    noClasses()
        .that()
        .resideInAPackage("nmk.protocol.text..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("io.netty..", "java.io..", "java.nio..", "java.net..")
        .check(PRODUCT);
  }
}
