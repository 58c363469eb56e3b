#pragma once

#include "Components/SceneComponent.h"
#include "CoreMinimal.h"
#include "MingleDirectingActor.h"
#include "MingleEnums.h"
#include "MinglePlace.generated.h"

class ASocialGroup;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FMinglePlaceAgentQueuedSignature, AActor*, Agent, int32, Ahead);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FMinglePlaceAgentSlotSignature, AActor*, Agent, int32, Slot);

/** Where one agent stands, sits or leans. */
USTRUCT(BlueprintType)
struct MINGLERUNTIME_API FMinglePlaceSlot
{
	GENERATED_BODY()

	/** The point on the floor under the body. It may be in the hole that a chair leaves in the navigation mesh. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Slot", meta = (MakeEditWidget = true))
	FVector Location = FVector::ZeroVector;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Slot", meta = (ForceUnits = "deg"))
	float Yaw = 0.0f;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Slot")
	EMinglePosture Posture = EMinglePosture::Standing;
};

/** A slot of the Mingle Place that it is on. Put it on the floor, with its X to the user's front. */
UCLASS(ClassGroup = (Mingle), meta = (BlueprintSpawnableComponent, DisplayName = "Mingle Slot"))
class MINGLERUNTIME_API UMingleSlotComponent : public USceneComponent
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Slot")
	EMinglePosture Posture = EMinglePosture::Standing;
};

/** A table, a counter or an audience, whose slots agents claim, use and release. Put it on the floor. */
UCLASS(Blueprintable)
class MINGLERUNTIME_API AMinglePlace : public AMingleDirectingActor
{
	GENERATED_BODY()

public:
	AMinglePlace();

	/** The name by which Use Any Place finds it, such as Table. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Place", meta = (ExposeOnSpawn = true))
	FName Kind;

	/** Relative to the actor. If it has Mingle Slot components, those are its slots instead. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Place",
		meta = (EditCondition = "!bIsAudience", ExposeOnSpawn = true))
	TArray<FMinglePlaceSlot> Slots;

	/** The line on which agents wait, from its head to its tail, relative to the actor. With none, they wait nearby. */
	UPROPERTY(
		EditAnywhere, BlueprintReadWrite, Category = "Place", meta = (MakeEditWidget = true, ExposeOnSpawn = true))
	TArray<FVector> Queue;

	/** How long a use lasts. With 0, it lasts until Leave Place or the agent's next order. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Place",
		meta = (ClampMin = 0, ForceUnits = "s", ExposeOnSpawn = true))
	float Seconds = 0.0f;

	/** If it is more than Seconds, each use lasts a random time between the two. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Place",
		meta = (ClampMin = 0, ForceUnits = "s", ExposeOnSpawn = true))
	float UpToSeconds = 0.0f;

	/** The chance that a passer-by stops for it. It needs Seconds. */
	UPROPERTY(
		EditAnywhere, BlueprintReadWrite, Category = "Place", meta = (ClampMin = 0, ClampMax = 1, ExposeOnSpawn = true))
	float Attracts = 0.0f;

	/** Whether the users of the slots are a group, with small talk and gaze but no ring. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Place", meta = (ExposeOnSpawn = true))
	bool bConverses = false;

	/** A Social Group that gives those users its settings and its dialogue. With none, one is spawned. */
	UPROPERTY(EditInstanceOnly, BlueprintReadWrite, Category = "Place",
		meta = (EditCondition = "bConverses", ExposeOnSpawn = true))
	TObjectPtr<ASocialGroup> Conversation;

	/** Whether its slots are arcs of standing room in front of the actor, which spectators face. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Place|Audience", meta = (ExposeOnSpawn = true))
	bool bIsAudience = false;

	/** The radius of the front arc. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Place|Audience",
		meta = (EditCondition = "bIsAudience", ClampMin = 50, ClampMax = 5000, ForceUnits = "cm"))
	float AudienceRadius = 250.0f;

	/** The angle that each arc spans. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Place|Audience",
		meta = (EditCondition = "bIsAudience", ClampMin = 10, ClampMax = 360, ForceUnits = "deg"))
	float AudienceArc = 180.0f;

	/** How many arcs there are, 100 cm apart. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Place|Audience",
		meta = (EditCondition = "bIsAudience", ClampMin = 1, ClampMax = 16))
	int32 AudienceRows = 2;

	/** For each slot, the agent who uses it or is on the way to it, or none. Server only. */
	UFUNCTION(BlueprintPure, Category = "Place")
	TArray<AActor*> GetHolders() const;

	/** The agents who wait for a slot, in the order in which they will be served. Server only. */
	UFUNCTION(BlueprintPure, Category = "Place")
	TArray<AActor*> GetWaiting() const;

	/** The group of its users, if it converses. Server only. */
	UFUNCTION(BlueprintPure, Category = "Place")
	ASocialGroup* GetGroup() const;

	/** An agent has reached the tail of the queue, with so many ahead of it. Server only. */
	UPROPERTY(BlueprintAssignable, Category = "Place")
	FMinglePlaceAgentQueuedSignature OnAgentQueued;

	/** Server only. */
	UPROPERTY(BlueprintAssignable, Category = "Place")
	FMinglePlaceAgentSlotSignature OnSlotTaken;

	/** Agent is none if it has left play. Server only. */
	UPROPERTY(BlueprintAssignable, Category = "Place")
	FMinglePlaceAgentSlotSignature OnSlotLeft;

	/** Its slots, in the world. Components come in the order of their names. */
	TArray<FMinglePlaceSlot> GetWorldSlots() const;

protected:
	virtual void BeginPlay() override;
};
