#pragma once

#include "CoreMinimal.h"
#include "Engine/DeveloperSettings.h"
#include "Engine/EngineTypes.h"
#include "MingleEnums.h"
#include "UObject/SoftObjectPtr.h"
#include "MingleSettings.generated.h"

class ASocialGroup;

/** What says where a player is. */
UENUM(BlueprintType)
enum class EMingleUserPose : uint8
{
	/** The pawn if it is a Character, and otherwise the camera. */
	Automatic,
	/** The camera, as in virtual reality. */
	Camera,
	/** The pawn, as in a third-person game. */
	Pawn
};

/** What agents do with the links of the navigation mesh, such as those of a Nav Link Proxy. */
UENUM(BlueprintType)
enum class EMingleNavLinks : uint8
{
	/** Mingle carries the body across in a straight line. */
	Timed,
	/** You play each crossing on the agent's On Link Entered, and then call Finish Link. */
	PlayedByGame,
	/** Routes do not take them. */
	Ignored
};

/** Project Settings > Plugins > Mingle. A world reads them as play begins. */
UCLASS(Config = Game, DefaultConfig, meta = (DisplayName = "Mingle"))
class MINGLERUNTIME_API UMingleSettings : public UDeveloperSettings
{
	GENERATED_BODY()

public:
	virtual FName GetCategoryName() const override { return TEXT("Plugins"); }

	/** Decides everything that looks random. */
	UPROPERTY(Config, EditAnywhere, Category = "Simulation")
	int32 Seed = 0;

	/** Ticks a second. Motion is smooth at any frame rate. */
	UPROPERTY(Config, EditAnywhere, Category = "Simulation", meta = (ClampMin = 10, ClampMax = 120))
	int32 TickRate = 30;

	UPROPERTY(Config, EditAnywhere, Category = "Simulation")
	EMingleSteeringModel SteeringModel = EMingleSteeringModel::Natural;

	/** The side to which walkers keep when they meet head-on. */
	UPROPERTY(Config, EditAnywhere, Category = "Simulation")
	EMinglePassingSide PassingSide = EMinglePassingSide::Right;

	/** The gap that walkers like to leave between their bodies as they pass. They give it up in a crowd. */
	UPROPERTY(Config, EditAnywhere, Category = "Simulation", meta = (ClampMin = 0, ClampMax = 100, ForceUnits = "cm"))
	float PersonalSpace = 28.0f;

	/** The speed to which everybody slows while Set Scrolling is on. */
	UPROPERTY(Config, EditAnywhere, Category = "Simulation", meta = (ClampMin = 0, ForceUnits = "cm/s"))
	float ScrollingSpeed = 40.0f;

	/** The actor that stands for each group that mingling agents make. Social Group if none is set. */
	UPROPERTY(Config, EditAnywhere, Category = "Simulation")
	TSoftClassPtr<ASocialGroup> SpontaneousGroupClass;

	/** Whether groups notice players, and agents walk round them. */
	UPROPERTY(Config, EditAnywhere, Category = "Players")
	bool bPlayersAreUsers = true;

	UPROPERTY(Config, EditAnywhere, Category = "Players", meta = (EditCondition = "bPlayersAreUsers"))
	EMingleUserPose UserPose = EMingleUserPose::Automatic;

	/** How much room agents give a player, until Set User Presence says otherwise. */
	UPROPERTY(Config, EditAnywhere, Category = "Players", meta = (EditCondition = "bPlayersAreUsers"))
	EMinglePresence UserPresence = EMinglePresence::NormalLife;

	/** Whether routes come from the navigation mesh, where the level has one and Add Ground has given none. */
	UPROPERTY(Config, EditAnywhere, Category = "Navigation")
	bool bUseNavMesh = true;

	/** Whether the mesh's tiles become Mingle's ground. If not, the engine finds each route, and edges stop nobody. */
	UPROPERTY(Config, EditAnywhere, Category = "Navigation", meta = (EditCondition = "bUseNavMesh"))
	bool bNavMeshIsGround = true;

	UPROPERTY(Config, EditAnywhere, Category = "Navigation", meta = (EditCondition = "bUseNavMesh && bNavMeshIsGround"))
	EMingleNavLinks NavLinks = EMingleNavLinks::Timed;

	/** The speed at which a body is carried along a timed link of the mesh. */
	UPROPERTY(Config, EditAnywhere, Category = "Navigation",
		meta = (EditCondition = "bUseNavMesh && bNavMeshIsGround", ClampMin = 1, ForceUnits = "cm/s"))
	float NavLinkSpeed = 300.0f;

	/** How far a goal or a slot may be moved to reach the mesh. Keep Z below the height of a storey. */
	UPROPERTY(Config, EditAnywhere, Category = "Navigation", meta = (EditCondition = "bUseNavMesh"))
	FVector ProjectionExtent = FVector(150.0, 150.0, 150.0);

	/** The most paths found in one frame. Other agents wait their turn. */
	UPROPERTY(Config, EditAnywhere, Category = "Navigation", meta = (EditCondition = "bUseNavMesh", ClampMin = 1))
	int32 RoutesPerFrame = 32;

	/** The cells of its own mesh that Mingle's route searches may visit in one tick. A longer search goes on later. */
	UPROPERTY(Config, EditAnywhere, Category = "Navigation", meta = (ClampMin = 16, ClampMax = 100000000))
	int32 RouteBudget = 2000;

	/** What blocks this channel is a floor to stand on, or a prop not to spawn in. Pawns and physics bodies never are.
	 */
	UPROPERTY(Config, EditAnywhere, Category = "Navigation")
	TEnumAsByte<ECollisionChannel> FloorChannel = ECC_Pawn;

	/** Whether large crowds are spread over the engine's worker threads. Results are the same either way. */
	UPROPERTY(Config, EditAnywhere, Category = "Performance")
	bool bUseWorkerThreads = true;

	/** Agents further than this from every player think less often. 0 gives full detail everywhere. */
	UPROPERTY(Config, EditAnywhere, Category = "Performance", meta = (ClampMin = 0, ForceUnits = "cm"))
	float DetailDistance = 0.0f;
};
