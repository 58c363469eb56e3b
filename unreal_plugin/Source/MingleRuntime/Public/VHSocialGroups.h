#pragma once

#include "Components/ActorComponent.h"
#include "CoreMinimal.h"
#include "MingleGoal.h"
#include "MingleTrajectory.h"
#include "MingleTypes.h"
#include "Templates/PimplPtr.h"
#include "VHSocialGroups.generated.h"

class AMingleLink;
class AMinglePlace;
class AMingleRoutine;
class APlayerController;
class ASocialGroup;
class FMingleSmoothing;
class UVHBodyLanguage;
class UVHGazing;

DECLARE_DYNAMIC_MULTICAST_DELEGATE(FMingleAgentSignature);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FMingleMembershipSignature, ASocialGroup*, Group);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(
	FMingleJoinFailedSignature, ASocialGroup*, Group, EMingleJoinFailure, Reason);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FMingleAgentStuckSignature, EMingleStuckReason, Reason);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FMingleLinkEnteredSignature, AMingleLink*, Link, FVector, ExitLocation);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FMingleLinkLeftSignature, AMingleLink*, Link);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FMingleQueuedSignature, AMinglePlace*, Place, int32, Ahead);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FMingleSlotSignature, AMinglePlace*, Place, int32, Slot);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(
	FMingleUseFailedSignature, AMinglePlace*, Place, EMingleUseFailure, Reason);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FMingleBumpedSignature, APlayerController*, Player);

/**
 * Makes its actor an agent, who walks, avoids others and joins groups. A pawn with a movement component is moved
 * through that; any other actor is placed directly. Orders are the server's, and take effect at the end of the frame.
 * While the component is inactive, others walk round the actor, but Mingle does not move or turn it.
 */
UCLASS(ClassGroup = (Mingle), meta = (BlueprintSpawnableComponent, DisplayName = "VHSocialGroups"))
class MINGLERUNTIME_API UVHSocialGroups : public UActorComponent
{
	GENERATED_BODY()

public:
	UVHSocialGroups();

	/** Walks to a group, out of any other, and joins it when close enough. */
	UFUNCTION(BlueprintCallable, Category = "Social Group")
	void JoinGroup(ASocialGroup* SG);

	/** Leaves its group, or stops walking to one. It stays where it is until it is sent somewhere. */
	UFUNCTION(BlueprintCallable, Category = "Social Group")
	void LeaveGroup();

	/** The group that it is a member of, if any. */
	UFUNCTION(BlueprintPure, Category = "Social Group")
	ASocialGroup* GetGroup() const;

	/** Gives a member the turn until it is taken away, for your own dialogue system. The group listens meanwhile. */
	UFUNCTION(BlueprintCallable, Category = "Social Group")
	void SetAgentSpeaking(bool bHasTurn);

	/** Walks to a point and stops. Like every goal, this takes it out of its group. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Goals")
	void MoveTo(FVector Location);

	/** Stands where it is, but makes way for others. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Goals")
	void Stay();

	/** Walks toward a point. Within so many centimetres of it, the actor is destroyed. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Goals")
	void ExitAt(FVector Location, float Within = 100.0f);

	/** Comes to a point with a crowd. Within the radius, its extraversion decides how near. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Goals")
	void GatherAt(FVector Location, float Radius = 300.0f);

	/** Walks about an area, rests and looks around. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Goals")
	void WanderIn(const FMingleArea& Area);

	/** Forms, joins and leaves groups in an area, of its own accord. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Goals")
	void MingleIn(const FMingleArea& Area);

	/** Walks to within so many centimetres of a point, or onto it with 0, stops, and may turn to a yaw. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Goals")
	void Approach(FVector Location, float Within = 0.0f, bool bHasYaw = false, float Yaw = 0.0f);

	/** Keeps up with an agent or a player's pawn, beside it where there is room, and rests when it does. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Goals")
	void Follow(AActor* Leader, float Distance = 100.0f);

	/** Runs to ground that is so many centimetres from a point. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Goals")
	void FleeFrom(FVector Location, float Distance = 1000.0f);

	/** Goes through a routine's goals, from the first. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Goals")
	void StartRoutine(AMingleRoutine* Routine);

	/** The step of its routine that it has reached, counted from 0, or -1. Server only. */
	UFUNCTION(BlueprintPure, Category = "Mingle|Goals")
	int32 GetRoutineStepIndex() const;

	/** Takes up any goal. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Goals")
	void SetGoal(const FMingleGoal& Goal);

	/** Claims a slot of a place, waiting its turn if none is free, and uses it. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Places")
	void UsePlace(AMinglePlace* Place);

	/** Uses any place of a kind that has room. It prefers near ones. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Places")
	void UseAnyPlace(FName Kind);

	/** Ends its use of a place, or its wait for one, as if its time were up. A routine goes on. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Places")
	void LeavePlace();

	/** The place that it uses, waits for or walks to, and the slot that it holds there or -1. Server only. */
	UFUNCTION(BlueprintPure, Category = "Mingle|Places")
	AMinglePlace* GetPlace(int32& Slot) const;

	/**
	 * Gives it the way to its goal or slot, in place of any other route. The last point replaces the
	 * goal. Call it after Move To or Join Group, or on an agent that stands without a goal.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Goals")
	void SetRoute(const TArray<FVector>& Waypoints);

	/** Puts its feet on a point, at rest. It keeps its goal and its group. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Goals")
	void Teleport(FVector Location, float Yaw);

	/** Says that it has crossed the link that it entered. It also cuts a timed link short. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Links")
	void FinishLink();

	/**
	 * Predicts the next second of its walk, for motion matching. Server only.
	 * @return False if it is not an agent yet.
	 */
	UFUNCTION(BlueprintCallable, Category = "Mingle|State")
	bool PredictTrajectory(FMingleTrajectory& Trajectory);

	/** Its gender, personality, rank and body. Changes take effect during play. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mingle", meta = (ShowOnlyInnerProperties))
	FMingleTraits Traits;

	/** What it does as play begins, unless a group, a volume, a source or your game gives it an order first. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mingle")
	FMingleGoal StartingGoal;

	/** The yaw of the body's front on the actor: 90 for an actor whose mesh faces along Y. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Mingle", meta = (ForceUnits = "deg"))
	float FrontYaw = 0.0f;

	/** Whether your own code moves the actor, by Wanted Velocity and Wanted Yaw: for Mover, or any custom movement. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mingle")
	bool bMovedByGame = false;

	/** What a snapshot knows it by. Only an actor that your game spawns needs one, set in the frame of the spawn. */
	UPROPERTY(EditInstanceOnly, BlueprintReadWrite, AdvancedDisplay, Category = "Mingle")
	FString SaveName;

	/** What the body does, for an animation graph. */
	UPROPERTY(VisibleInstanceOnly, BlueprintReadOnly, Transient, Replicated, Category = "Mingle|State")
	EMingleActivity Activity = EMingleActivity::Standing;

	/** How it is getting on, and so why it stands still if it does. */
	UPROPERTY(VisibleInstanceOnly, BlueprintReadOnly, Transient, Replicated, Category = "Mingle|State")
	EMingleAgentStatus Status = EMingleAgentStatus::Idle;

	UPROPERTY(VisibleInstanceOnly, BlueprintReadOnly, Transient, Replicated, Category = "Mingle|State")
	EMingleStuckReason StuckReason = EMingleStuckReason::None;

	/** What holds it up, where its Status does not say. */
	UPROPERTY(VisibleInstanceOnly, BlueprintReadOnly, Transient, Replicated, Category = "Mingle|State")
	EMingleHoldUp HoldUp = EMingleHoldUp::None;

	/** How it holds its body at a slot. */
	UPROPERTY(VisibleInstanceOnly, BlueprintReadOnly, Transient, Replicated, Category = "Mingle|State")
	EMinglePosture Posture = EMinglePosture::Standing;

	/** How far it has sat down, from 0 to 1, for a blend of poses. */
	UPROPERTY(VisibleInstanceOnly, BlueprintReadOnly, Transient, Category = "Mingle|State")
	float SeatedWeight = 0.0f;

	/** The same for leaning. */
	UPROPERTY(VisibleInstanceOnly, BlueprintReadOnly, Transient, Category = "Mingle|State")
	float LeaningWeight = 0.0f;

	/** Its speed over the ground, for the animation graph of an actor without a movement component. */
	UPROPERTY(VisibleInstanceOnly, BlueprintReadOnly, Transient, Replicated, Category = "Mingle|State",
		meta = (ForceUnits = "cm/s"))
	float GroundSpeed = 0.0f;

	/** The velocity over the ground that the agent asks of its body. Server only. */
	UPROPERTY(VisibleInstanceOnly, BlueprintReadOnly, Transient, Category = "Mingle|State")
	FVector WantedVelocity = FVector::ZeroVector;

	/** The yaw that the agent asks of its actor, with Front Yaw allowed for. Server only. */
	UPROPERTY(VisibleInstanceOnly, BlueprintReadOnly, Transient, Category = "Mingle|State", meta = (ForceUnits = "deg"))
	double WantedYaw = 0.0;

	/** Whether it speaks a line, or has the turn in small talk. */
	UPROPERTY(VisibleInstanceOnly, BlueprintReadOnly, Transient, Replicated, Category = "Mingle|State")
	bool bSpeaking = false;

	UPROPERTY(BlueprintAssignable, Category = "Social Group")
	FMingleMembershipSignature OnJoinedGroup;

	UPROPERTY(BlueprintAssignable, Category = "Social Group")
	FMingleMembershipSignature OnLeftGroup;

	/** It has given up walking to a group, which is none if that is gone. Server only. */
	UPROPERTY(BlueprintAssignable, Category = "Social Group")
	FMingleJoinFailedSignature OnJoinFailed;

	/** It has reached the point of Move To, Approach or Flee From. Server only. */
	UPROPERTY(BlueprintAssignable, Category = "Mingle|Goals")
	FMingleAgentSignature OnArrived;

	/** It has reached the point of Exit At, and is about to be destroyed. Server only. */
	UPROPERTY(BlueprintAssignable, Category = "Mingle|Goals")
	FMingleAgentSignature OnExited;

	/** It cannot make progress. It keeps its goal, and goes on if the cause passes. Server only. */
	UPROPERTY(BlueprintAssignable, Category = "Mingle|Goals")
	FMingleAgentStuckSignature OnStuck;

	/** The leader whom it followed has left play, and it stays where it is. Server only. */
	UPROPERTY(BlueprintAssignable, Category = "Mingle|Goals")
	FMingleAgentSignature OnLeaderLost;

	/** A player has walked into it. Server only. */
	UPROPERTY(BlueprintAssignable, Category = "Mingle")
	FMingleBumpedSignature OnBumped;

	/** It has reached the tail of a queue, with so many ahead of it. Server only. */
	UPROPERTY(BlueprintAssignable, Category = "Mingle|Places")
	FMingleQueuedSignature OnQueued;

	/** It has reached its slot, or the side of its seat. Server only. */
	UPROPERTY(BlueprintAssignable, Category = "Mingle|Places")
	FMingleSlotSignature OnSlotTaken;

	/** It no longer uses its slot. Place is none if that has left play. Server only. */
	UPROPERTY(BlueprintAssignable, Category = "Mingle|Places")
	FMingleSlotSignature OnSlotLeft;

	/** It has given up on a place, which is none if that has left play. Server only. */
	UPROPERTY(BlueprintAssignable, Category = "Mingle|Places")
	FMingleUseFailedSignature OnUseFailed;

	/**
	 * It has stepped onto a link. Unless that is timed, take it to Exit Location and call Finish Link. Link is none for
	 * a link of the navigation mesh. Server only.
	 */
	UPROPERTY(BlueprintAssignable, Category = "Mingle|Links")
	FMingleLinkEnteredSignature OnLinkEntered;

	/** It has come off a link, which is none if that has been changed or is gone. Server only. */
	UPROPERTY(BlueprintAssignable, Category = "Mingle|Links")
	FMingleLinkLeftSignature OnLinkLeft;

	/** The component of an actor that is an agent, unless it has been destroyed or streamed out. */
	static UVHSocialGroups* Of(const AActor* Actor);

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;

protected:
	virtual void OnRegister() override;
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

private:
	friend class ASocialGroup;
	friend class AVirtualHuman;
	friend class FMingleAgents;
	friend class FMingleExpressions;
	friend class FMingleGazes;
	friend class UMingleSubsystem;
	friend class UVHBodyLanguage;
	friend class UVHGazing;

	/** Once a frame on a client: fills in the motion between the server's updates. */
	void Interpolate(float DeltaTime);

	/** Once a frame on every machine: moves the weights toward Posture. */
	void EasePosture(float DeltaTime);

	/** Called when a weight has changed, for a body without an animation graph. */
	TFunction<void()> OnPostureEased;

	/** The simulation's name for it, or 0. */
	uint64 AgentId = 0;
	bool bLeftPlay = false;
	TWeakObjectPtr<ASocialGroup> CurrentGroup;
	TWeakObjectPtr<UVHGazing> Gazing;
	TWeakObjectPtr<UVHBodyLanguage> BodyLanguage;
	TPimplPtr<FMingleSmoothing> Smoothing;
};
