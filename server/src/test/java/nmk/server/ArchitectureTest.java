package nmk.server;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.Architectures.LayeredArchitecture;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import org.junit.jupiter.api.Test;

/** Which package may know which. Maven keeps the client and the protocol from seeing the server. */
class ArchitectureTest {
  private static final String[] CORE = {
    "nmk.server.room..",
    "nmk.server.lobby..",
    "nmk.server.cluster..",
    "nmk.server.limits..",
    "nmk.server.club.."
  };

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("nmk");

  @Test
  void theServersPackagesDependInOneDirection() {
    LayeredArchitecture layers = layeredArchitecture().consideringOnlyDependenciesInLayers();
    for (String layer :
        "cli net saved study club tournament rating cluster lobby room limits store journal metrics ai game"
            .split(" ", 0)) {
      layers = layers.layer(layer).definedBy("nmk.server." + layer + "..");
    }
    layers
        .whereLayer("net")
        .mayOnlyAccessLayers("cluster", "lobby", "limits", "journal", "metrics", "room")
        .whereLayer("cluster")
        .mayOnlyAccessLayers("lobby", "room", "limits", "journal", "game")
        .whereLayer("study")
        .mayOnlyAccessLayers("lobby", "saved", "ai", "game")
        .whereLayer("saved")
        .mayOnlyAccessLayers("game")
        .whereLayer("club")
        .mayOnlyAccessLayers("tournament", "lobby", "room", "limits", "journal", "game")
        .whereLayer("tournament")
        .mayOnlyAccessLayers("room", "journal")
        .whereLayer("rating")
        .mayNotAccessAnyLayer()
        .whereLayer("lobby")
        .mayOnlyAccessLayers("room", "limits", "journal", "metrics", "game")
        .whereLayer("room")
        .mayOnlyAccessLayers("limits", "journal", "metrics", "ai", "game")
        .whereLayer("limits")
        .mayOnlyAccessLayers("journal", "metrics")
        .whereLayer("store")
        .mayOnlyAccessLayers("journal", "rating")
        .whereLayer("journal")
        .mayNotAccessAnyLayer()
        .whereLayer("ai")
        .mayOnlyAccessLayers("game")
        .whereLayer("game")
        .mayNotAccessAnyLayer()
        .check(PRODUCT);
  }

  /** A nested class counts as part of the file that it is in. */
  @Test
  void noClassesOfTheCoreFormACycle() {
    SliceAssignment byFile =
        new SliceAssignment() {
          @Override
          public SliceIdentifier getIdentifierOf(JavaClass type) {
            return JavaClass.Predicates.resideInAnyPackage(CORE).test(type)
                ? SliceIdentifier.of(type.getName().replaceFirst("\\$.*", ""))
                : SliceIdentifier.ignore();
          }

          @Override
          public String getDescription() {
            return "the files of the core";
          }
        };
    slices().assignedFrom(byFile).should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void aRoomsRulesKnowNeitherTheRoomNorAnybodyInIt() {
    noClasses()
        .that()
        .haveNameMatching("nmk.server.room.rules.*")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "nmk.server.(room.(Room|RoomContext|Audience|Call|Member)|journal.(Store|Journal))|java.lang.Runnable")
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
        .resideInAnyPackage(CORE)
        .or()
        .resideInAnyPackage("nmk.server.journal..", "nmk.server.store..", "nmk.server.net..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("nmk.server.game.*..", "nmk.server.ai.*..")
        .check(PRODUCT);
  }

  @Test
  void roomsKnowNoChannelAndNoSql() {
    noClasses()
        .that()
        .resideInAnyPackage(CORE)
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
