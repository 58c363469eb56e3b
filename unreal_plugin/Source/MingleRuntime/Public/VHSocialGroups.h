#pragma once

#include "Components/ActorComponent.h"
#include "CoreMinimal.h"
#include "MingleTrajectory.h"
#include "MingleTypes.h"
#include "Templates/PimplPtr.h"
#include "VHSocialGroups.generated.h"

class AMingleLink;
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

	/** Its gender, extraversion and body. Changes take effect during play. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mingle", meta = (ShowOnlyInnerProperties))
	FMingleTraits Traits;

	/** The yaw of the body's front on the actor: 90 for an actor whose mesh faces along Y. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Mingle", meta = (ForceUnits = "deg"))
	float FrontYaw = 0.0f;

	/** Whether your own code moves the actor, by Wanted Velocity and Wanted Yaw: for Mover, or any custom movement. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Mingle")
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

	/** It has reached the point of Move To. Server only. */
	UPROPERTY(BlueprintAssignable, Category = "Mingle|Goals")
	FMingleAgentSignature OnArrived;

	/** It has reached the point of Exit At, and is about to be destroyed. Server only. */
	UPROPERTY(BlueprintAssignable, Category = "Mingle|Goals")
	FMingleAgentSignature OnExited;

	/** It cannot get on. It keeps its goal, and goes on if the cause passes. Server only. */
	UPROPERTY(BlueprintAssignable, Category = "Mingle|Goals")
	FMingleAgentStuckSignature OnStuck;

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
	friend class FMingleAgents;
	friend class FMingleExpressions;
	friend class FMingleGazes;
	friend class UMingleSubsystem;
	friend class UVHBodyLanguage;
	friend class UVHGazing;

	/** Once a frame on a client: fills in the motion between the server's updates. */
	void Interpolate(float DeltaTime);

	/** The simulation's name for it, or 0. */
	uint64 AgentId = 0;
	bool bLeftPlay = false;
	TWeakObjectPtr<ASocialGroup> CurrentGroup;
	TWeakObjectPtr<UVHGazing> Gazing;
	TWeakObjectPtr<UVHBodyLanguage> BodyLanguage;
	TPimplPtr<FMingleSmoothing> Smoothing;
};
