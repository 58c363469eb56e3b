#pragma once

#include "CoreMinimal.h"
#include "Library/MingleCore.h"

class UWorld;

/** Answers the library's requests for routes from a navigation mesh that is not ground, a few each frame. */
class FMingleRoutes
{
public:
	FMingleRoutes(UWorld& InWorld, MingleWorld* InCore)
		: World(InWorld)
		, Core(InCore)
	{
	}

	/** Queues a request, in place of any that the agent has made before. */
	void Ask(MingleAgentId Id, const MingleVec3& To);
	/** Queues a request for a new way to the agent's present target, unless there is ground. */
	void AskAgain(MingleAgentId Id);
	void Answer();
	/** Gives an agent the game's own route, which no answer to an earlier request may then replace. */
	MingleStatus Dictate(MingleAgentId Id, const TArray<FVector>& Waypoints);
	/** Takes up the requests of a world that has just been loaded, in place of any others. */
	void Rebind();

	/** Sends a group walking, along the mesh if it stands on one and there is no ground. False if the mesh has no way
	 * there. */
	bool Lead(MingleGroupId Id, const FVector& To, MingleStatus& OutStatus);

private:
	struct FRequest
	{
		MingleAgentId Agent;
		FVector To;
	};

	/** A route that stops short of its goal, and is asked for again when the agent nears End. */
	struct FPart
	{
		FRequest Request;
		FVector End;
	};

	/** False if the agent has gone, or has been sent elsewhere. */
	bool IsStillWanted(const FRequest& Request, FVector& OutFeet) const;

	void AskForNextParts();

	UWorld& World;
	MingleWorld* Core;
	TArray<FRequest> Requests;
	TMap<uint64, FPart> Parts;
};
