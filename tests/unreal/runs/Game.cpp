#include "Harness.h"

#include "GameFramework/WorldSettings.h"

FGame::FGame(ENetMode NetMode)
	: World(StandIn::OpenWorld(NetMode))
	, Level(*World->StandInLevel)
{
}

FGame::~FGame()
{
	World->EndPlay(EEndPlayReason::EndPlayInEditor);
	World->DestroyWorld(true);
	StandIn::CollectGarbage();
}

UVHSocialGroups* FGame::BareAgent(const char* Name, double X, double Y)
{
	const auto AddComponents = [](UObject* Actor)
	{
		Cast<AActor>(Actor)->SetRootComponent(NewObject<USceneComponent>(Actor));
		NewObject<UVHSocialGroups>(Actor);
	};
	return AgentOf(
		Place<AActor>(Name, X, Y, 0.0, StandIn::MakeBlueprint("BP_Bare", AActor::StaticClass(), AddComponents)));
}

ASocialGroup* FGame::Trio()
{
	ASocialGroup* Group = Place<ASocialGroup>("Group", 0.0, 0.0);
	Group->AgentsInGroup = {Human("Ann", 300.0, 40.0), Human("Bob", -200.0, 250.0), Human("Cat", -50.0, -320.0)};
	return Group;
}

APlayerController* FGame::Player(double X, double Y, double Yaw)
{
	return StandIn::AddPlayer(World, Place<ACharacter>("Player", X, Y, Yaw));
}

void FGame::BeginPlay()
{
	if (!Level.bBegunPlay)
	{
		World->GetWorldSettings()->NotifyBeginPlay();
	}
}

void FGame::Play(double Seconds, const std::function<void()>& AfterEachFrame)
{
	BeginPlay();
	for (int64 Left = std::llround(Seconds / Frame); Left > 0; --Left)
	{
		StandIn::Tick(World, Frame);
		if (AfterEachFrame)
		{
			AfterEachFrame();
		}
		if (++Frames % 60 == 0)
		{
			StandIn::CollectGarbage();
		}
	}
}

bool FGame::PlayUntil(double Seconds, const std::function<bool()>& IsDone)
{
	for (int64 Left = std::llround(Seconds / Frame); Left > 0 && !IsDone(); --Left)
	{
		Play(Frame);
	}
	return IsDone();
}

std::string FGame::Heard() const
{
	std::string Text;
	for (const TWeakObjectPtr<UAudioComponent>& Voice : Level.Voices)
	{
		if (Voice.IsValid())
		{
			Note(Text, NameOf(Voice->GetOwner()) + ":" + StandIn::Narrow(*Voice->StandInAudio.Sound));
		}
	}
	return Text;
}

FDiary::FDiary(ASocialGroup* Group)
{
	Group->OnMemberJoined.StandIn.push_back([this](AActor* VH) { Note(Members, "+" + NameOf(VH)); });
	Group->OnMemberLeft.StandIn.push_back([this](AActor* VH) { Note(Members, "-" + NameOf(VH)); });
	Group->OnUserStateChanged.StandIn.push_back(
		[this](APlayerState*, EMingleUserState State)
		{
			const char* Names[] = {"Idle", "Gazing", "InGroup", "Leaving"};
			Note(States, Names[static_cast<int32>(State)]);
		});
	Group->OnLineStarted.StandIn.push_back(
		[this](AActor* Speaker, int32 Line)
		{
			Note(Lines, std::to_string(Line) + "(");
			Speakers.push_back(NameOf(Speaker));
		});
	Group->OnLineFinished.StandIn.push_back([this](AActor*, int32 Line) { Note(Lines, std::to_string(Line) + ")"); });
	Group->OnLineInterrupted.StandIn.push_back(
		[this](AActor*, int32 Line) { Note(Lines, std::to_string(Line) + "!"); });
	Group->OnDialogueFinished.StandIn.push_back([this] { Note(Lines, "end"); });
}

void Note(std::string& Text, const std::string& Word)
{
	Text += (Text.empty() ? "" : " ") + Word;
}

std::string NameOf(const UObject* Object)
{
	return StandIn::Narrow(*GetNameSafe(Object));
}

UVHSocialGroups* AgentOf(const AActor* Actor)
{
	return Actor->FindComponentByClass<UVHSocialGroups>();
}

double Apart(const AActor* Actor, const FVector& Location)
{
	return FVector::Dist2D(Actor->GetActorLocation(), Location);
}

double AngleOff(const AActor* Actor, const FVector& Location)
{
	const FVector Toward = Location - Actor->GetActorLocation();
	return std::abs(
		std::remainder(std::atan2(Toward.Y, Toward.X) * 180.0 / M_PI - Actor->GetActorRotation().Yaw, 360.0));
}

double GazeGap(const FMingleGaze& A, const FMingleGaze& B)
{
	double Gap = 0.0;
	for (FRotator FMingleGaze::*Turn : {&FMingleGaze::Torso, &FMingleGaze::Head, &FMingleGaze::Eyes})
	{
		Gap = std::max({Gap, std::abs((A.*Turn).Yaw - (B.*Turn).Yaw), std::abs((A.*Turn).Pitch - (B.*Turn).Pitch)});
	}
	return Gap;
}

FRotator VisorOf(const AVirtualHuman* Human)
{
	UActorComponent* Visor =
		*Human->GetComponents().FindByPredicate([](const UActorComponent* Each) { return NameOf(Each) == "Visor"; });
	FQuat Turn = FQuat::Identity;
	for (const USceneComponent* Each = Cast<USceneComponent>(Visor); Each; Each = Each->StandInScene.Parent)
	{
		Turn = Each->StandInScene.Transform.GetRotation() * Turn;
	}
	return Turn.Rotator();
}

bool StandsInRing(const ASocialGroup* Group, int32 Size, double Distance)
{
	const TArray<AActor*> Members = Group->GetMembers();
	bool bStands = Members.Num() == Size;
	for (const AActor* Member : Members)
	{
		double Nearest = INFINITY;
		for (const AActor* Other : Members)
		{
			Nearest = Other == Member ? Nearest : std::min(Nearest, Apart(Member, Other->GetActorLocation()));
		}
		// Each may be 5 cm off its slot.
		bStands &= std::abs(Apart(Member, Group->GetActorLocation()) - Distance / (2.0 * std::sin(M_PI / Size))) <= 5.0;
		bStands &= std::abs(Nearest - Distance) <= 10.0 && AngleOff(Member, Group->GetActorLocation()) <= 10.0;
	}
	return bStands;
}

void GiveLines(ASocialGroup* Group, int32 Count, float Seconds)
{
	Group->Dialogues.Reset();
	for (int32 Index = 0; Index < Count; ++Index)
	{
		const FString Path = FString::Printf(TEXT("/Game/Line%d"), Index);
		StandIn::AddSound(Path, Seconds);
		FMingleDialogueLine& Line = Group->Dialogues.AddDefaulted_GetRef();
		Line.Audiofile = TSoftObjectPtr<USoundBase>(FSoftObjectPath(Path));
		Line.AnimationFile = FString::Printf(TEXT("顔/é%d.csv"), Index);
	}
	Group->bStartDialogue = true;
}
