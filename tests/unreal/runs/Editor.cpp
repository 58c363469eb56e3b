// The editor module, validation, and the guide lines.
#include "Tavern.h"

#include "AssetRegistry/IAssetRegistry.h"
#include "ComponentVisualizer.h"
#include "Editor/UnrealEdEngine.h"
#include "Engine/Blueprint.h"
#include "GameFramework/PlayerStart.h"
#include "HAL/IConsoleManager.h"
#include "MingleLink.h"
#include "MingleStimulusComponent.h"
#include "MingleWall.h"
#include "MingleZone.h"
#include "Misc/DataValidation.h"
#include "Modules/ModuleManager.h"
#include "SceneManagement.h"
#include "UObject/UnrealType.h"
#include "UnrealEdGlobals.h"

namespace
{
const FString BlueprintPath = TEXT("/Mingle/Blueprints/SocialGroups/SocialGroupBP");

IModuleInterface& EditorModule()
{
	return *StandIn::Modules().at("MingleEditor");
}

/** Where each line starts that the editor draws for a selected actor. */
struct FViewport : FPrimitiveDrawInterface
{
	explicit FViewport(const AActor* Selected)
		: FViewport(Selected->GetRootComponent())
	{
	}

	explicit FViewport(const USceneComponent* Part)
	{
		GUnrealEd->StandInVisualizers.at(Part->GetClass()->GetName())->DrawVisualization(Part, nullptr, this);
	}

	bool Reaches(const FVector& Point) const
	{
		return std::any_of(
			Starts.begin(), Starts.end(), [&](const FVector& Start) { return Start.Equals(Point, 0.1); });
	}

	void DrawLine(const FVector& Start, const FVector&, const FLinearColor&, uint8, float) override
	{
		Starts.push_back(Start);
	}

	std::vector<FVector> Starts;
};
}

RUN(SocialGroupBPIsMadeAndWorks)
{
	EditorModule().StartupModule();
	EXPECT(StandIn::Process().SavedPackages == std::vector{BlueprintPath});
	const UBlueprint* Blueprint = StandIn::Process().CreatedAssets.at(0);
	EXPECT_TEXT(NameOf(Blueprint), "SocialGroupBP");

	FGame Game;
	ASocialGroup* Group = Game.Place<ASocialGroup>("Group", 0.0, 0.0, 0.0, Blueprint->GeneratedClass);
	Group->AgentsInGroup = {Game.Human("Ann", 200.0, 0.0), Game.Human("Bob", 0.0, 200.0)};
	Game.Play(8.0);
	EXPECT(StandsInRing(Group, 2));

	EditorModule().ShutdownModule();
	EXPECT(GUnrealEd->StandInVisualizers.empty());
}

RUN(SocialGroupBPIsLeftAloneOrItsFailureExplained)
{
	StandIn::FProcess& Process = StandIn::Process();
	Process.bCommandlet = true;
	EditorModule().StartupModule();
	Process.bCommandlet = false;
	Process.SavedPackages = {BlueprintPath};
	EditorModule().StartupModule();
	EXPECT(Process.CreatedAssets.empty());

	Process.SavedPackages.clear();
	Process.bReadOnlyDisk = true;
	EditorModule().StartupModule();
	EXPECT_LOGGED("or place the C++ class Social Group");
}

RUN(TheEditorDrawsTheRingItsDistancesAndWalls)
{
	EditorModule().StartupModule();
	FGame Game;
	Game.Origin = {300.0, 400.0, 0.0};
	std::map<int64, int32> Radii;
	for (const FVector& Start : FViewport(Game.Trio()).Starts)
	{
		++Radii[std::llround(FVector::Dist(Start, Game.Origin))];
	}
	EXPECT(Radii == std::map<int64, int32>{{0, 3}, {81, 48}, {181, 48}, {281, 48}, {301, 48}});

	const std::vector<FVector> Wall = FViewport(Game.Place<AMingleWall>("Wall", 0.0, 0.0, 90.0)).Starts;
	EXPECT(Wall.size() == 1 && Wall[0].Equals(Game.At(0.0, -200.0)));
}

RUN(TheEditorDrawsLinksAndZonesWithTheirDirections)
{
	EditorModule().StartupModule();
	FGame Game;
	AMingleLink* Link = Game.Place<AMingleLink>("Link", 0.0, 0.0);
	EXPECT(FViewport(Link).Starts.size() == 1 + 2 * 48);
	Link->bOneWay = true;
	EXPECT(FViewport(Link).Starts.size() == 1 + 48);

	AMingleZone* Zone = Game.Place<AMingleZone>("Zone", 0.0, 0.0, 90.0);
	EXPECT(FViewport(Zone).Starts.size() == 4);
	Zone->bOneWay = true;
	EXPECT(FViewport(Zone).Starts.back().Equals(Game.At(0.0, 100.0)));
}

RUN(TheEditorDrawsAndValidatesATavern)
{
	EditorModule().StartupModule();
	FGame Game;
	const FTavern Tavern(Game);
	// The tips of arrows: a seat's facing, the head of the queue, the routine's first place and its exit.
	EXPECT(FViewport(Tavern.Tables[0]).Reaches(Game.At(300.0, 380.0)) &&
		FViewport(Tavern.Bar).Reaches(Game.At(600.0, 0.0)));
	EXPECT(FViewport(Tavern.Evening).Reaches(Game.At(700.0, 0.0)) &&
		FViewport(Tavern.Evening).Reaches(Game.At(-400.0, 400.0)));
	EXPECT(FViewport(Tavern.Door).Reaches(Game.At(-300.0, 100.0)));
	EXPECT(FViewport(NewObject<UMingleStimulusComponent>(Tavern.Bar)).Reaches({1000.0, 0.0, 0.0}));
	Tavern.Tables[1]->bIsAudience = true;
	EXPECT(FViewport(Tavern.Tables[1]).Reaches(Game.At(700.0, 750.0)));

	FDataValidationContext Context;
	for (const AActor* Actor : std::vector<AActor*>{Tavern.Bar, Tavern.Evening, Tavern.Round, Tavern.Door})
	{
		EXPECT(Actor->IsDataValid(Context) == EDataValidationResult::Valid);
	}
	Tavern.Round->Steps.RemoveAt(0, 2);
	Tavern.Door->Goal.Target = Tavern.Bar;
	EXPECT(Tavern.Round->IsDataValid(Context) == EDataValidationResult::Invalid);
	EXPECT(Tavern.Door->IsDataValid(Context) == EDataValidationResult::Invalid);
	EXPECT(Context.StandIn[0].Contains(TEXT("no time need pass")) &&
		Context.StandIn[1].Contains(TEXT("needs a Mingle Routine")));
}

RUN(TheEditorValidatesAGroup)
{
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	FDataValidationContext Context;
	EXPECT(Group->IsDataValid(Context) == EDataValidationResult::Valid && Context.StandIn.IsEmpty());

	Group->StillStandingVariance = 150.0f;
	Group->Dialogues.AddDefaulted_GetRef();
	EXPECT(Group->IsDataValid(Context) == EDataValidationResult::Invalid && Context.StandIn.Num() == 2);
	EXPECT(Context.StandIn[0].Contains(TEXT("join distance must be at least still standing variance")));
	EXPECT(Context.StandIn[1].Contains(TEXT("entry 0 of Dialogues is empty")));

	// A slider is dragged, and then let go.
	for (const EPropertyChangeType::Type Change : {EPropertyChangeType::Interactive, EPropertyChangeType::ValueSet})
	{
		FPropertyChangedEvent Event = {Change};
		Group->PostEditChangeProperty(Event);
	}
	EXPECT_LOGGED("Group: it would use the default settings: join distance");
}

RUN(SocialGroupBPIsThereBeforeTheFirstMapLoads)
{
	// The editor loads its first map long before it has scanned every asset.
	IAssetRegistry::Get()->bStandInScanning = true;
	EditorModule().StartupModule();
	EXPECT(StandIn::Process().SavedPackages == std::vector{BlueprintPath});
}

RUN(TheDemoIsSpawnedBeforeThePlayerStartAndPlays)
{
	FGame Game;
	Game.Level.FloorHeight = 400.0;
	Game.Place<APlayerStart>("Start", 1000.0, 0.0, 90.0)->SetActorLocation({1000.0, 0.0, 492.0});
	StandIn::ConsoleCommand(TEXT("mingle.SpawnDemo"))(Game.World);
	Game.Play(10.0);
	const ASocialGroup* Group = Game.Mingle()->GetGroups()[0];
	EXPECT(StandsInRing(Group, 3) && Group->GetActorLocation().Equals(Game.At(1000.0, 500.0), 1.0));
	EXPECT(Game.PlayUntil(60.0, [&] { return Group->GetSpeaker() && Game.Mingle()->GetGroups().Num() > 1; }));
}
