// What the runs can do to the stand-in, and read from it. The plugin never sees this.
#pragma once

#include "Engine/World.h"

class FAutomationTestBase;
class UAudioComponent;
class UBlueprint;
class UNavigationSystemV1;
class UTickableWorldSubsystem;

/** A streamed level, which only has an identity. */
class ULevel
{
};

namespace StandIn
{
/** Furniture or a wall, seen from above: it stops characters, and leaves a hole in the navigation mesh. */
struct FBlock
{
	FVector Least;
	FVector Greatest;

	bool operator==(const FBlock& Other) const = default;

	bool Covers(const FVector& Point, double Margin) const
	{
		return Point.X > Least.X - Margin && Point.X < Greatest.X + Margin && Point.Y > Least.Y - Margin &&
			Point.Y < Greatest.Y + Margin;
	}
};

/** A box of scenery that has a height, and so can be stood on or walked under: a step, a crate or an upper floor. */
struct FSolid : FBlock
{
	ECollisionChannel ObjectType = ECC_WorldStatic;
	/** A volume or a trigger blocks nothing. */
	bool bBlocks = true;

	bool operator==(const FSolid& Other) const = default;
};

/** What a Nav Link Proxy adds to the navigation mesh. */
struct FNavLink
{
	FVector Left;
	FVector Right;
	bool bBothWays = false;
	bool bEnabled = true;

	bool operator==(const FNavLink& Other) const = default;
};

struct FDrawnShape
{
	FString Kind;
	FVector Location;
	double Radius;
};

/** A world's contents: one floor without end, and what stands on it. */
struct FLevel
{
	ENetMode NetMode = NM_Standalone;
	bool bBegunPlay = false;
	bool bPaused = false;
	float TimeDilation = 1.0f;
	double AudioTime = 0.0;

	double FloorHeight = 0.0;
	/** How far the floor rises for each centimetre along X. */
	double FloorSlope = 0.0;
	std::vector<FBlock> Blocks;
	std::vector<FSolid> Solids;

	bool bHasNavMesh = false;
	/** The mesh has tiles only here. Changing it streams them in and out. */
	FBlock NavBounds = {{-950.0, -950.0, 0.0}, {2900.0, 2900.0, 0.0}};
	std::vector<FNavLink> NavLinks;
	/** The mesh has no tiles until so many frames have passed, as when it is generated at run time. */
	int32 FramesToBuildNavMesh = 0;
	int32 MaxSearchNodes = 2048;
	int32 PathsFound = 0;
	int32 TilesRead = 0;
	UNavigationSystemV1* Navigation = nullptr;

	std::vector<TWeakObjectPtr<AActor>> Actors;
	TArray<TWeakObjectPtr<APlayerController>> Players;
	std::vector<UTickableWorldSubsystem*> Subsystems;
	std::vector<TWeakObjectPtr<UAudioComponent>> Voices;
	int32 SoundsCutOff = 0;
	/** What the last frame drew. */
	std::vector<FDrawnShape> Drawn;

	/** On a client: its copy of each of the server's actors, by the serial number of that. */
	std::map<int32, TWeakObjectPtr<AActor>> Proxies;
	/** On a client: how often each property has arrived, by its class's name. */
	std::map<FString, int32> Updates;
};

/** What lies outside any world. */
struct FProcess
{
	/** Warnings and errors. */
	std::vector<std::string> Log;
	int32 Failures = 0;
	int32 ParallelFors = 0;
	/** Makes ParallelFor leave work undone, which is the one way to make the library break down. */
	bool bDropsJobs = false;

	int32 FramesToLoad = 5;
	int32 LoadRequests = 0;

	/** The loose files, by their whole paths. */
	std::map<FString, std::string> Files;
	int32 FilesRead = 0;
	bool bCooking = false;
	/** A packaged game has lost the samples that its sounds were imported from. */
	bool bPackaged = false;

	bool bCommandlet = false;
	bool bReadOnlyDisk = false;
	std::vector<FString> SavedPackages;
	std::vector<UBlueprint*> CreatedAssets;
};

FProcess& Process();
std::map<std::string, FAutomationTestBase*>& AutomationTests();
std::vector<UClass*> AllClasses();
std::vector<UObject*> AllObjects();

/** Opens the one map, as play-in-editor does: each time under another prefix. */
UWorld* OpenWorld(ENetMode NetMode = NM_Standalone, EWorldType::Type Type = EWorldType::PIE);
/** Adds an actor as loading a level does. It begins play with the world, or when it is streamed in. */
AActor* Place(UWorld* World, UClass* Class, const FString& Name, const FVector& Location, double Yaw = 0.0);
void StreamOut(AActor* Actor);
void StreamIn(const std::vector<AActor*>& Actors);
APlayerController* AddPlayer(UWorld* World, APawn* Pawn);
UClass* MakeBlueprint(const char* Name, UClass* Parent, std::function<void(UObject*)> ConstructionScript);

/** One frame of this many real seconds: loading, audio, character movement, and then subsystems. */
void Tick(UWorld* World, float Seconds);
/** Frees destroyed objects, and nulls the reflected pointers to them. */
void CollectGarbage();
/** Sends one update. Actors for which IsRelevant is false are taken off the client. */
void Replicate(UWorld* Server, UWorld* Client, const std::function<bool(AActor*)>& IsRelevant = nullptr);
AActor* ProxyOf(UWorld* Client, const AActor* ServerActor);

/** Puts a sound on the disk. An open-ended one does not know its length, like a MetaSound. */
void AddSound(const FString& Path, float Seconds, bool bOpenEnded = false);

/** Puts a mono wave on the disk, which reports its loudness and its position as it plays. */
void AddWave(const FString& Path, const std::vector<int16>& Samples);

/** Cooks a world's actors. From then on the process is a packaged game, which has no loose files. */
void Package(UWorld* World);

/** The height of the floor without end. */
double FloorAt(const FLevel& Level, double X);

/** The height of the highest thing under a point that can be stood on, or of the floor. */
double SurfaceUnder(const FLevel& Level, const FVector& Point);

/** Whether an upright cylinder touches a block or a solid. */
bool TouchesScenery(const FLevel& Level, const FVector& Bottom, double Radius, double Height);

// The parts of a frame.
void TickLoading();
void TickAudio(FLevel& Level, float Seconds);
void TickNavigation(UWorld& World);
void TickCharacters(FLevel& Level, float Seconds);
}
