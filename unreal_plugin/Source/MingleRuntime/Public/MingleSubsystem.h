#pragma once

#include "CoreMinimal.h"
#include "MingleEnums.h"
#include "MingleGroundMesh.h"
#include "Subsystems/WorldSubsystem.h"
#include "Templates/PimplPtr.h"
#include "MingleSubsystem.generated.h"

class AActor;
class APlayerController;
class ASocialGroup;
class FMingleSession;
class UMingleOrderAction;
class UVHSocialGroups;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FMingleGroupSignature, ASocialGroup*, Group);

/** Owns a game world's simulation, and exchanges poses, orders and events with it once a frame. */
UCLASS()
class MINGLERUNTIME_API UMingleSubsystem : public UTickableWorldSubsystem
{
	GENERATED_BODY()

public:
	/** Reports whether a player speaks. The groups that they have joined yield the floor and look at them. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Players")
	void SetUserSpeaking(APlayerController* Player, bool bSpeaking);

	/** Changes how much room agents give a player. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Players")
	void SetUserPresence(APlayerController* Player, EMinglePresence Presence);

	/** Agents further than this many centimetres from every player think less often. 0 gives full detail. */
	UFUNCTION(BlueprintCallable, Category = "Mingle")
	void SetDetailDistance(float Distance);

	/** Reports whether the view of a panorama scrolls. While it does, nobody walks faster than Scrolling Speed. */
	UFUNCTION(BlueprintCallable, Category = "Mingle")
	void SetScrolling(bool bScrolling);

	/** Has the agents within Radius respond for so many seconds, each after its own reaction time, and then go on. */
	UFUNCTION(BlueprintCallable, Category = "Mingle")
	void RaiseStimulus(FVector Location, EMingleResponse Response, float Radius = 1000.0f, float Seconds = 3.0f);

	/** Every group in play, including those that mingling agents have made. */
	UFUNCTION(BlueprintPure, Category = "Mingle")
	TArray<ASocialGroup*> GetGroups() const;

	/**
	 * Adds a piece of ground, and joins it to the pieces that it touches. Once there is any, agents walk only on
	 * ground.
	 * @return A handle for Remove Ground, or 0 if the mesh is refused or this is a client.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Level")
	int32 AddGround(const FMingleGroundMesh& Ground);

	/** Removes a piece of ground. Routes that crossed it are planned again. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Level")
	void RemoveGround(int32 Handle);

	/** Changes the project's Route Budget for this world. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Level")
	void SetRouteBudget(int32 Budget);

	/** Finds all of Mingle's routes for the orders given so far in this one frame, as behind a loading screen. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Level")
	void FinishPendingWork();

	/**
	 * Finds the nearest spot where a body can stand: on the ground and clear of walls. Other bodies are not looked at.
	 * @return False, with Point at Location, if there is no ground within 150 cm or no room nearby.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Queries")
	bool FindNearestStandingPoint(FVector Location, FVector& Point, float Radius = 25.0f);

	/**
	 * Finds at once the corners of the route that Mingle would give an agent. A link shows as its two ends.
	 * @return Whether it reaches End. If not, it ends as near as a body can get.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Queries")
	bool FindRoute(FVector Start, FVector End, TArray<FVector>& Waypoints, float Radius = 25.0f);

	/**
	 * Follows the ground in a straight line from Start toward End, and gives the Point where it stopped.
	 * @return Whether a wall or an edge stopped it. With no ground under Start, it is stopped there.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Queries")
	bool CastRay(FVector Start, FVector End, FVector& Point);

	/** The agents on the floor of a point who are within Reach centimetres of it, the nearest first. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Queries")
	TArray<AActor*> GetAgentsNear(FVector Location, float Reach = 300.0f);

	/** The whole simulation as bytes, to keep in a save game. Empty on a client. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Save Games")
	TArray<uint8> SaveSnapshot();

	/**
	 * Puts every agent and group back as it was saved, at the end of the frame.
	 * @return False, with nothing changed, if the bytes are damaged or this is a client.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Save Games")
	bool LoadSnapshot(const TArray<uint8>& Snapshot);

	/** Mingling agents have made a group, whose members are about to be announced. Server only. */
	UPROPERTY(BlueprintAssignable, Category = "Mingle")
	FMingleGroupSignature OnGroupFormed;

	/** A group that mingling agents made has broken up, and is about to be destroyed. Server only. */
	UPROPERTY(BlueprintAssignable, Category = "Mingle")
	FMingleGroupSignature OnGroupEnded;

	virtual void Initialize(FSubsystemCollectionBase& Collection) override;
	virtual void Deinitialize() override;
	virtual void Tick(float DeltaTime) override;
	virtual TStatId GetStatId() const override;

protected:
	virtual bool DoesSupportWorldType(const EWorldType::Type WorldType) const override;

private:
	friend class ASocialGroup;
	friend class FMingleSession;
	friend class UMingleOrderAction;
	friend class UVHSocialGroups;

	TPimplPtr<FMingleSession> Session;
	/** Kept on clients too, where there is no simulation but lines still play. */
	TArray<TWeakObjectPtr<ASocialGroup>> GroupsInPlay;

	UPROPERTY(Transient)
	TArray<TObjectPtr<UMingleOrderAction>> WaitingActions;

	/** On a client, the agents whose motion is smoothed. */
	TArray<TWeakObjectPtr<UVHSocialGroups>> RemoteAgents;
};
