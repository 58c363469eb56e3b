// Snapshots: actors find their agents again, in the same world or in the level opened anew.
#include "Harness.h"

#include "MingleCrowdVolume.h"
#include "MingleWall.h"

namespace
{
/** A level with one of everything that a snapshot must know again. */
struct FVillage : FGame
{
	FVillage()
	{
		GiveLines(Group, 4, 3.0f);
		Spawner->bSpawnAsGroup = true;
		Spawner->VHTypes = {AVirtualHuman::StaticClass()};
		Party->Behaviour = EMingleCrowdBehaviour::Mingle;
		Place<AMingleWall>("Wall", 0.0, 3000.0);
		Player(0.0, 150.0, -90.0);
	}

	std::vector<FVector> Locations() const
	{
		std::vector<FVector> All = {Walker->GetOwner()->GetActorLocation()};
		for (const TArray<AActor*>& People : {Group->GetMembers(), Spawner->GetMembers(), Party->GetPeople()})
		{
			for (const AActor* Person : People)
			{
				All.push_back(Person->GetActorLocation());
			}
		}
		return All;
	}

	ASocialGroup* Group = Trio();
	ASocialGroup* Spawner = Place<ASocialGroup>("Spawner", 2000.0, 0.0);
	AMingleCrowdVolume* Party = Place<AMingleCrowdVolume>("Party", -3000.0, 0.0);
	UVHSocialGroups* Walker = BareAgent("Walker", 0.0, -2000.0);
};

bool AreNear(const std::vector<FVector>& A, const std::vector<FVector>& B, double Tolerance)
{
	return std::equal(A.begin(), A.end(), B.begin(), B.end(),
		[Tolerance](const FVector& X, const FVector& Y) { return X.Equals(Y, Tolerance); });
}
}

RUN(ASnapshotLoadsIntoTheLevelOpenedAnew)
{
	FVillage Before;
	const FDiary Said(Before.Group);
	Before.Walker->MoveTo(Before.At(5000.0, -2000.0));
	Before.Walker->Traits.Speed = 100.0f;
	Before.Spawner->ConversationDistance = 180.0f;
	Before.Group->bStartDialogue = false;
	Before.Play(20.0);
	Before.Group->StartDialogue();
	EXPECT(Before.PlayUntil(15.0, [&] { return Said.Speakers.size() == 3; }));
	const TArray<uint8> Snapshot = Before.Mingle()->SaveSnapshot();

	FVillage After;
	After.Group->Dialogues.Reset();
	After.Group->bStartDialogue = false;
	const FDiary Diary(After.Group);
	After.Group->StandInActor.BeginPlayEvent = [&] { EXPECT(After.Mingle()->LoadSnapshot(Snapshot)); };
	After.Play(Frame);
	EXPECT(After.Locations().size() == 17 && AreNear(After.Locations(), Before.Locations(), 5.0));
	EXPECT(After.Walker->Traits.Speed == 100.0f && After.Group->Dialogues == Before.Group->Dialogues);
	EXPECT_NEAR(After.Spawner->ConversationDistance, 180.0f, 0.01f);
	EXPECT(Before.Mingle()->GetGroups().Num() > 2 &&
		After.Mingle()->GetGroups().Num() == Before.Mingle()->GetGroups().Num());

	After.Play(1.0);
	EXPECT_TEXT(After.Heard(), Said.Speakers.back() + ":/Game/Line2");
	After.Play(9.0);
	Before.Play(10.0 + Frame);
	EXPECT_TEXT(Diary.Lines, "2( 2) 3( 3) end");
	EXPECT_TEXT(Diary.Members, "+Ann +Bob +Cat");
	EXPECT_TEXT(Diary.States, "InGroup");
	EXPECT(After.Locations().front().Equals(Before.Locations().front(), 0.1));
}

RUN(ASnapshotMeetsALevelThatHasChanged)
{
	FGame Game;
	ASocialGroup* Group = Game.Trio();
	Game.Play(8.0);
	const auto SpawnNamed = [&](double X)
	{
		AVirtualHuman* Spawned = Game.World->SpawnActor<AVirtualHuman>(
			AVirtualHuman::StaticClass(), Game.At(X, 900.0), FRotator::ZeroRotator, {});
		Spawned->SocialGroups->SaveName = TEXT("Merchant");
		return Spawned;
	};
	AVirtualHuman* Merchant = SpawnNamed(100.0);
	const TArray<uint8> Snapshot = Game.Mingle()->SaveSnapshot();

	Merchant->Destroy();
	Merchant = SpawnNamed(700.0);
	Group->AgentsInGroup[2]->Destroy();
	ASocialGroup* Later = Game.Place<ASocialGroup>("Later", 0.0, -900.0);
	Later->AgentsInGroup = {Game.Human("Dan", 100.0, -900.0), Game.Human("Eve", -100.0, -900.0)};
	StandIn::StreamIn({Later, Later->AgentsInGroup[0], Later->AgentsInGroup[1]});
	Later->JoinGroup(Group->AgentsInGroup[0]);
	Game.Play(12.0);
	EXPECT(Later->GetMembers().Num() == 3);

	EXPECT(Game.Mingle()->LoadSnapshot(Snapshot));
	Game.Play(8.0);
	EXPECT_NEAR(Merchant->GetActorLocation().X, 100.0, 1.0);
	EXPECT(StandsInRing(Group, 2) && StandsInRing(Later, 2));
	EXPECT(AgentOf(Group->AgentsInGroup[0])->GetGroup() == Group);
}

RUN(ADamagedSnapshotIsRefusedAndChangesNothing)
{
	FVillage Game;
	Game.Play(2.0);
	const TArray<uint8> Whole = Game.Mingle()->SaveSnapshot();
	TArray<uint8> Half = Whole;
	Half.RemoveAt(Half.Num() / 2, Half.Num() - Half.Num() / 2);
	EXPECT(!Game.Mingle()->LoadSnapshot(Half));
	EXPECT_LOGGED("Load Snapshot was refused: the snapshot is damaged");
	EXPECT(!Game.Mingle()->LoadSnapshot({}));
	EXPECT_LOGGED("Load Snapshot was refused: the snapshot is cut short");
	EXPECT(Game.Mingle()->SaveSnapshot() == Whole);
}

RUN(ASaveOutlivesTheNamesOfWorldPartitionCells)
{
	FGame Before;
	AVirtualHuman* Ann =
		Before.Human("/Game/Map/_Generated_/MainGrid_L0_X0_Y0.Map:PersistentLevel.Ann_UAID_1", 0.0, 0.0);
	Ann->SocialGroups->Teleport(Before.At(500.0, 0.0), 0.0f);
	Before.Play(0.1);
	for (const char* Path : {"/Game/Map/_Generated_/1Z4A0V9YX0.Map:PersistentLevel.Ann_UAID_1",
			 "/Memory/UEDPIE_0_Map_B3PX6MHSG1.Map:PersistentLevel.Ann_UAID_1"})
	{
		FGame After;
		Ann = After.Human(Path, 0.0, 0.0);
		EXPECT(After.Mingle()->LoadSnapshot(Before.Mingle()->SaveSnapshot()));
		After.Play(0.1);
		EXPECT_NEAR(Ann->GetActorLocation().X, 500.0, 1.0);
	}
}
