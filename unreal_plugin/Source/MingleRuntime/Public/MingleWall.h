#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "MingleEnums.h"
#include "MingleWall.generated.h"

class UStaticMeshComponent;

/**
 * A wall, a fence or a patch of unwalkable ground that agents steer round and that rings keep clear of. It can be
 * moved, changed, switched off and destroyed during play, on the server.
 */
UCLASS(Blueprintable)
class MINGLERUNTIME_API AMingleWall : public AActor
{
	GENERATED_BODY()

public:
	AMingleWall();

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wall", meta = (ExposeOnSpawn = true))
	EMingleWallKind Kind = EMingleWallKind::Solid;

	/** The wall's course along the ground, relative to the actor. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wall", meta = (MakeEditWidget = true, ExposeOnSpawn = true))
	TArray<FVector> Points;

	/** Switch it off to open a door. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Wall", meta = (ExposeOnSpawn = true))
	bool bBlocks = true;

	/** The wall's course, in the world. */
	TArray<FVector> GetWorldPoints() const;

protected:
	virtual void BeginPlay() override;

private:
	/** Something to click on in the editor. */
	UPROPERTY(VisibleAnywhere, Category = "Marker")
	TObjectPtr<UStaticMeshComponent> Handle;
};
