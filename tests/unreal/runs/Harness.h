// A run builds a level as a designer would, plays it, and checks what a player would see.
#pragma once

#include "Components/AudioComponent.h"
#include "GameFramework/Character.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/PlayerState.h"
#include "MingleSettings.h"
#include "MingleSubsystem.h"
#include "SocialGroup.h"
#include "StandIn.h"
#include "VHGazing.h"
#include "VHSocialGroups.h"
#include "VHSpeech.h"
#include "VirtualHuman.h"

bool AddRun(const char* Name, std::function<void()> Body);
void Expect(bool bHolds, const std::string& What, const char* File, int32 Line);

/** Each run has a process of its own, and fails if it leaves anything in the log that it did not expect. */
#define RUN(Name)                                                                                                      \
	static void Name();                                                                                                \
	[[maybe_unused]] static const bool b##Name##Added = AddRun(#Name, Name);                                           \
	static void Name()

/** Plays with the navigation mesh as ground, and again with the engine finding each route. */
#define RUN_BOTH_WAYS(Name)                                                                                            \
	RUN(Name##OnEngineRoutes)                                                                                          \
	{                                                                                                                  \
		void Name();                                                                                                   \
		GetMutableDefault<UMingleSettings>()->bNavMeshIsGround = false;                                                \
		Name();                                                                                                        \
	}                                                                                                                  \
	void Name();                                                                                                       \
	[[maybe_unused]] static const bool b##Name##Added = AddRun(#Name, Name);                                           \
	void Name()

#define EXPECT(...) Expect(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __FILE_NAME__, __LINE__)
#define EXPECT_NEAR(Actual, Expected, Tolerance)                                                                       \
	Expect(std::abs((Actual) - (Expected)) <= (Tolerance),                                                             \
		#Actual " is " + std::to_string(Actual) + ", not " #Expected, __FILE_NAME__, __LINE__)
#define EXPECT_TEXT(Actual, Expected)                                                                                  \
	Expect((Actual) == std::string(Expected), #Actual " is \"" + (Actual) + "\"", __FILE_NAME__, __LINE__)
/** Exactly one line of the log has this text. It is taken out. */
#define EXPECT_LOGGED(Text) Expect(TakeFromLog(Text) == 1, "logged once: " Text, __FILE_NAME__, __LINE__)

size_t TakeFromLog(const std::string& Text);

inline constexpr float Frame = 1.0f / 60.0f;

class FGame
{
public:
	explicit FGame(ENetMode NetMode = NM_Standalone);
	FGame(const FGame&) = delete;
	~FGame();

	/** Locations are those of feet, on the floor and relative to Origin. */
	FVector At(double X, double Y) const { return {Origin.X + X, Origin.Y + Y, Level.FloorHeight}; }
	template <typename T>
	T* Place(const char* Name, double X, double Y, double Yaw = 0.0, UClass* Class = T::StaticClass())
	{
		const double Lift = std::is_base_of_v<ACharacter, T> ? 88.0 : 0.0;
		return Cast<T>(StandIn::Place(World, Class, UTF8_TO_TCHAR(Name), At(X, Y) + FVector(0.0, 0.0, Lift), Yaw));
	}
	AVirtualHuman* Human(const char* Name, double X, double Y, double Yaw = 0.0)
	{
		return Place<AVirtualHuman>(Name, X, Y, Yaw);
	}
	/** An actor that is no pawn, with a VHSocialGroups component. */
	UVHSocialGroups* BareAgent(const char* Name, double X, double Y);
	/** A group at Origin, and Ann, Bob and Cat, who stand about three metres from it. */
	ASocialGroup* Trio();
	APlayerController* Player(double X, double Y, double Yaw);

	void BeginPlay();
	/** Begins play if need be. Garbage is collected every second. */
	void Play(double Seconds, const std::function<void()>& AfterEachFrame = nullptr);
	/** False if the time ran out first. */
	bool PlayUntil(double Seconds, const std::function<bool()>& IsDone);

	UMingleSubsystem* Mingle() const { return World->GetSubsystem<UMingleSubsystem>(); }
	/** The sounds that can be heard, as "speaker:sound". */
	std::string Heard() const;

	UWorld* World;
	StandIn::FLevel& Level;
	FVector Origin = FVector::ZeroVector;
	int32 Frames = 0;
};

/** What a Blueprint bound to a group's events would hear. Words are parted by spaces. */
struct FDiary
{
	explicit FDiary(ASocialGroup* Group);

	/** "+Ann" and "-Ann". */
	std::string Members;
	/** Each user state. */
	std::string States;
	/** "0(" for a start, "0)" for a finish, "0!" for an interruption, and "end". */
	std::string Lines;
	std::vector<std::string> Speakers;
};

void Note(std::string& Text, const std::string& Word);
std::string NameOf(const UObject* Object);
UVHSocialGroups* AgentOf(const AActor* Actor);
double Apart(const AActor* Actor, const FVector& Location);
/** Degrees by which an actor faces away from a point. */
double AngleOff(const AActor* Actor, const FVector& Location);
/** The greatest difference between the same angle of two gazes, in degrees. */
double GazeGap(const FMingleGaze& A, const FMingleGaze& B);

/** The way that the visor of a Virtual Human's figure points, in the world. */
FRotator VisorOf(const AVirtualHuman* Human);

/** Whether the members stand evenly round the group, this far from their neighbours, and face it. */
bool StandsInRing(const ASocialGroup* Group, int32 Size, double Distance = 140.0);
/** Gives a group lines 0, 1, ..., whose sounds last this long, and has it start them. */
void GiveLines(ASocialGroup* Group, int32 Count, float Seconds);
