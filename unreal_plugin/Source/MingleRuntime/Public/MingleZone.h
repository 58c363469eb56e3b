#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "MingleZone.generated.h"

class UStaticMeshComponent;

/**
 * Ground that routes avoid, such as a road or a lawn, or cross in one direction, such as a gate. It stops no body. It
 * can be moved, changed, switched off and destroyed during play, on the server.
 */
UCLASS(Blueprintable)
class MINGLERUNTIME_API AMingleZone : public AActor
{
	GENERATED_BODY()

public:
	AMingleZone();

	/** At least three points round it, relative to the actor. It reaches 200 cm above and below them. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Zone", meta = (MakeEditWidget = true, ExposeOnSpawn = true))
	TArray<FVector> Points;

	/** How many times as long a way through it seems. Where zones overlap, the greatest cost counts. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Zone",
		meta = (ClampMin = 1, ClampMax = 1000, ExposeOnSpawn = true))
	float Cost = 1.0f;

	/** Whether routes through it must not go against the way that the actor faces. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Zone", meta = (ExposeOnSpawn = true))
	bool bOneWay = false;

	/** Whether routes heed it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Zone", meta = (ExposeOnSpawn = true))
	bool bEnabled = true;

	/** The outline, in the world. */
	TArray<FVector> GetWorldPoints() const;

protected:
	virtual void BeginPlay() override;

private:
	/** Something to click on in the editor. */
	UPROPERTY(VisibleAnywhere, Category = "Marker")
	TObjectPtr<UStaticMeshComponent> Handle;
};
