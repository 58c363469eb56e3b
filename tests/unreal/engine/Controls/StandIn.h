// What the runs can do to the stand-in, and read from it. The plugin never sees this.
#pragma once

#include "Engine/World.h"

class FAutomationTestBase;
class UAudioComponent;
class UBlueprint;
class UTickableWorldSubsystem;

namespace StandIn
{
/** Furniture or a wall, seen from above: it stops characters, and leaves a hole in the navigation mesh. */
struct FBlock
{
	FVector Least;
	FVector Greatest;

	bool Covers(const FVector& Point, double Margin) const
	{
		return Point.X > Least.X - Margin && Point.X < Greatest.X + Margin && Point.Y > Least.Y - Margin &&
			Point.Y < Greatest.Y + Margin;
	}
};

struct FDrawnShape
{
	FString Kind;
	FVector Location;
	double Radius;
};

/** A world's contents: one level floor without end, and what stands on it. */
struct FLevel
{
	ENetMode NetMode = NM_Standalone;
	bool bBegunPlay = false;
	bool bPaused = false;
	float TimeDilation = 1.0f;
	double AudioTime = 0.0;

	double FloorHeight = 0.0;
	std::vector<FBlock> Blocks;
	bool bHasNavMesh = false;
	/** How far the mesh rises for each centimetre along X. */
	double MeshSlope = 0.0;
	int32 PathsFound = 0;

	std::vector<TWeakObjectPtr<AActor>> Actors;
	TArray<TWeakObjectPtr<APlayerController>> Players;
	std::vector<UTickableWorldSubsystem*> Subsystems;
	std::vector<TWeakObjectPtr<UAudioComponent>> Voices;
	/** What the last frame drew. */
	std::vector<FDrawnShape> Drawn;

	/** On a client: its copy of each of the server's actors, by the serial number of that. */
	std::map<int32, TWeakObjectPtr<AActor>> Proxies;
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

// The parts of a frame.
void TickLoading();
void TickAudio(FLevel& Level, float Seconds);
void TickCharacters(FLevel& Level, float Seconds);
}
