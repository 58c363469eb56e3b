#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "MingleLink.generated.h"

class UStaticMeshComponent;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FMingleLinkAgentEnteredSignature, AActor*, Agent, FVector, ExitLocation);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FMingleLinkAgentLeftSignature, AActor*, Agent);

/**
 * A way between two points that ground does not join: a ladder, a drop or a lift. It takes one agent at a time. It can
 * be moved, changed, switched off and destroyed during play, on the server, which ends any crossing.
 */
UCLASS(Blueprintable)
class MINGLERUNTIME_API AMingleLink : public AActor
{
	GENERATED_BODY()

public:
	AMingleLink();

	/** One end, relative to the actor. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Link", meta = (MakeEditWidget = true, ExposeOnSpawn = true))
	FVector StartPoint = FVector::ZeroVector;

	/** The other end, relative to the actor. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Link", meta = (MakeEditWidget = true, ExposeOnSpawn = true))
	FVector EndPoint = FVector(100.0, 0.0, 300.0);

	/** Whether it leads only from Start Point to End Point. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Link", meta = (ExposeOnSpawn = true))
	bool bOneWay = false;

	/** Whether Mingle moves the body along it. If not, play each crossing yourself, and then call Finish Link. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Link", meta = (ExposeOnSpawn = true))
	bool bTimed = true;

	/** How long a crossing takes. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Link",
		meta = (EditCondition = "bTimed", ClampMin = 0, ClampMax = 600, ExposeOnSpawn = true))
	float Seconds = 2.0f;

	/** Whether routes may take it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Link", meta = (ExposeOnSpawn = true))
	bool bEnabled = true;

	/** An agent has stepped onto it, and will come off at Exit Location. Server only. */
	UPROPERTY(BlueprintAssignable, Category = "Link")
	FMingleLinkAgentEnteredSignature OnAgentEntered;

	/** An agent has come off it. Agent is none if it has left play. Server only. */
	UPROPERTY(BlueprintAssignable, Category = "Link")
	FMingleLinkAgentLeftSignature OnAgentLeft;

	FVector GetWorldStart() const;
	FVector GetWorldEnd() const;

protected:
	virtual void BeginPlay() override;

private:
	/** Something to click on in the editor. */
	UPROPERTY(VisibleAnywhere, Category = "Marker")
	TObjectPtr<UStaticMeshComponent> Handle;
};
