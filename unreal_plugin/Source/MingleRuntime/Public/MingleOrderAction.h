#pragma once

#include "CoreMinimal.h"
#include "Kismet/BlueprintAsyncActionBase.h"
#include "MingleGoal.h"
#include "MingleOrderAction.generated.h"

class AActor;
class AMinglePlace;
class ASocialGroup;
class UMingleSubsystem;

DECLARE_DYNAMIC_MULTICAST_DELEGATE(FMingleOrderEndedSignature);

/** Latent Blueprint nodes, each of which gives an order on the server and fires one of its pins when that ends. */
UCLASS()
class MINGLERUNTIME_API UMingleOrderAction : public UBlueprintAsyncActionBase
{
	GENERATED_BODY()

public:
	/** Walks an agent to a point. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Orders", meta = (BlueprintInternalUseOnly = "true"))
	static UMingleOrderAction* MoveToAndWait(AActor* VH, FVector Location);

	/** Walks an agent to a group, and is done when it is a member. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Orders", meta = (BlueprintInternalUseOnly = "true"))
	static UMingleOrderAction* JoinGroupAndWait(AActor* VH, ASocialGroup* SG);

	/** Takes an agent out of its group. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Orders", meta = (BlueprintInternalUseOnly = "true"))
	static UMingleOrderAction* LeaveGroupAndWait(AActor* VH);

	/** Walks a group's members to a point together. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Orders", meta = (BlueprintInternalUseOnly = "true"))
	static UMingleOrderAction* MoveGroupAndWait(ASocialGroup* SG, FVector Location);

	/** Has an agent use a place, and is done when the use ends. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Orders", meta = (BlueprintInternalUseOnly = "true"))
	static UMingleOrderAction* UsePlaceAndWait(AActor* VH, AMinglePlace* Place);

	/** Gives an agent any goal. Wander, Mingle, Follow and a looped routine are never done. */
	UFUNCTION(BlueprintCallable, Category = "Mingle|Orders", meta = (BlueprintInternalUseOnly = "true"))
	static UMingleOrderAction* SetGoalAndWait(AActor* VH, const FMingleGoal& Goal);

	UPROPERTY(BlueprintAssignable, Category = "Mingle|Orders")
	FMingleOrderEndedSignature OnDone;

	/** The order was refused or cannot be carried out, or its subject has left play. */
	UPROPERTY(BlueprintAssignable, Category = "Mingle|Orders")
	FMingleOrderEndedSignature OnFailed;

	/** A later order, an AI Move To or a loaded snapshot took its place. */
	UPROPERTY(BlueprintAssignable, Category = "Mingle|Orders")
	FMingleOrderEndedSignature OnReplaced;

	virtual void Activate() override;

private:
	enum class EOrder : uint8
	{
		Move,
		Join,
		Leave,
		MoveGroup,
		Pursue
	};

	static UMingleOrderAction* Make(
		EOrder InOrder, AActor* InActor, ASocialGroup* InGroup, const FVector& InDestination);

	void Finish(const FMingleOrderEndedSignature& Pin);

	UPROPERTY(Transient)
	FMingleGoal WantedGoal;

	EOrder Order = EOrder::Move;
	TWeakObjectPtr<AActor> Actor;
	TWeakObjectPtr<ASocialGroup> Group;
	FVector Destination = FVector::ZeroVector;
	TWeakObjectPtr<UMingleSubsystem> Keeper;
};
