#include "MingleWall.h"

#include "Components/StaticMeshComponent.h"
#include "Level/MingleShapes.h"
#include "MingleGuideComponent.h"
#include "Session/MingleSession.h"

AMingleWall::AMingleWall()
{
	RootComponent = CreateDefaultSubobject<UMingleGuideComponent>(TEXT("Origin"));
	Handle = CreateDefaultSubobject<UStaticMeshComponent>(TEXT("Handle"));
	Mingle::MakeShape(*Handle, EMingleShape::Cube, FVector(0.2, 0.2, 0.2));
	Handle->SetupAttachment(GetRootComponent());
	Handle->SetHiddenInGame(true);
	Points = {FVector(-200.0, 0.0, 0.0), FVector(200.0, 0.0, 0.0)};
}

TArray<FVector> AMingleWall::GetWorldPoints() const
{
	TArray<FVector> WorldPoints;
	for (const FVector& Point : Points)
	{
		WorldPoints.Add(GetActorTransform().TransformPosition(Point));
	}
	return WorldPoints;
}

void AMingleWall::BeginPlay()
{
	if (FMingleSession* Session = FMingleSession::Of(*this))
	{
		Session->Walls.Arrive(*this);
	}
	Super::BeginPlay();
}
